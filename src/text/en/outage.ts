// All that the page can say before it has loaded its words.
export const outage = {
  offline: 'The hub can’t be reached.',
  tryingAgain: 'This page keeps trying, and opens when it answers.',
};
