import { describe, test } from 'vitest';
import { newProfile, Tab } from '../support/browser.js';
import { NO_TMUX } from '../support/claude.js';
import { roomOf, showsMood } from '../support/house.js';
import { gate } from '../support/model-stub.js';
import { bash, begin, STORY } from './story.js';

describe.skipIf(NO_TMUX)('the house, with the real Claude Code', STORY, () => {
  test('is right after Esc and after a denial, and sees the session leave', async () => {
    const { claude, hub, slowCommand } = await begin();
    const tab = await Tab.open(await newProfile(), `${hub.url}/?view=house#key=${hub.key}`);
    await tab.shows('.vacant', 'Nobody is home.');
    const terminal = await claude.open('--name', 'Mine');
    const shows = (mood) => showsMood(tab, 'Mine', mood);
    await shows('idle');

    await terminal.prompt(bash('touch first'));
    await shows('calling');
    await terminal.deny();
    await shows('idle');

    await terminal.prompt(slowCommand().step);
    await shows('calling');
    await terminal.approve();
    await shows('working');
    await tab.shows(roomOf(tab, 'Mine'), 'Running sh');
    await terminal.press('Escape');
    await shows('idle');

    const thought = gate();
    await terminal.prompt({ after: thought, text: 'Too late.' });
    await thought.reached;
    await shows('working');
    await terminal.press('Escape');
    await shows('idle');

    // Esc before any output puts the prompt back in the box.
    await terminal.press('C-u');
    await terminal.enter('/exit');
    await tab.shows('[data-mood=leaving] .status', 'Leaving');
    await tab.shows('.vacant', 'Nobody is home.');
  });
});
