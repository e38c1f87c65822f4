// Guesses whether a reply closes by asking the user something, in English or Japanese.
import type { Line } from './lines.ts';

const anyOf = (...patterns: RegExp[]) =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

/** Code, addresses and quotations: a `?` in there is not the writer's own. */
const NOT_OWN = anyOf(
  /`+[^`]+`+/,
  /\b(?:https?:\/\/|www\.)[!-~]*[\w/=]/,
  /"[^"]*"|“[^“”]*”|「[^「」]*」|『[^『』]*』|(?<!\w)['‘][^'‘’]*\?['’](?!\w)/,
);
const EACH_NOT_OWN = new RegExp(NOT_OWN, 'gi');
const SENTENCE = /.+?(?:[.!?]+[)）]?(?=\s|$)|[。！？]+[)）]?|\?(?=[^ -~])|$)/g;

const QUESTION_MARK = /(?<!\s|\?\.)[?？]+!?[)）]?$|\w \?$/;
/** Asks without a question mark. */
const REQUEST = anyOf(
  /^(?:(?:so|or|and|now),? )?(?:(?:shall|should|may|can) (?:I|we)|(?:would|could|do|can) you|want me to)\b/,
  /^(?:which|what|how|where)\b.{0,40}\b(?:would|do|should|shall) (?:you|I|we)\b/,
  /\b(?:let me know|tell me) (?:which|what|whether|how|where|when|who|your|once)\b/,
  /\b(?:let me know|tell me) if (?:you(?:['’]d| would)? (?:like|want|prefer|rather)|I should)\b/,
  /\bif you(?:['’]d| would)? (?:like|want|prefer)\b.*\b(?:let me know|tell me)\b/,
  /\bplease (?:confirm|choose|pick|select|specify|clarify|provide|share|paste|send|advise|approve|tell me|reply)\b/,
  /^(?:confirm|reply|say|pick|choose)\b.*\b(?:I['’]ll|I will|to proceed|to continue)\b|\bsay the word\b/,
  /\b(?:I need|waiting (?:for|on)|awaiting) your (?:go-ahead|approval|confirmation|decision|answer|input)\b/,
  /(?:ます|です|でしょう|ましょう|ません|ました)か[。.]?$/,
  /(?:教えて|選んで|決めて|指定して|指示して|お知らせ|お選び|お聞かせ|ご?(?:指示|教示|選択|指定|判断|回答|返信|承認))を?(?:ください|下さい|いただけ|お願い)/,
);
/** Has the shape of a question or a request, and expects no answer. */
const RHETORICAL = anyOf(
  /^(?:who (?:knew|knows|would have)|what could (?:possibly )?go wrong|why not\?|isn['’]t (?:that|it)|how (?:cool|hard|neat))/,
  /^(?:\w+ ){0,2}(?:neat|cool|nice|easy|simple), (?:right|huh|eh|isn['’]t it)\?/,
  /(?:ではない|じゃない)でしょうか/,
);
/** A sign-off, unless it has a question mark. */
const COURTESY = anyOf(
  /\b(?:anything|any (?:other|further|more|questions|changes|adjustments|tweaks)|how it goes|more details?)\b/,
  /(?:何か|なにか|他に|ほかに|不明|質問|問題|必要).*(?:あれば|ありましたら|ございましたら|でしたら|場合)|いつでも|お気軽に/,
);
/** A question that the writer goes on to answer is rhetorical, unless it is put to the user. */
const TO_THE_USER = anyOf(
  /\b(?:you|your|want me|(?:shall|should|can|may) (?:I|we)|ok(?:ay)? to|proceed|go ahead|sound good)\b/,
  /^(?:should|shall|want|which)\b/,
  /(?:しますか|ましょうか|よろしい|いいですか|よいですか|いかが|どちら|どれ|ください|いただけ)/,
);
/** Leads to a list of things to answer. */
const LEAD_IN = anyOf(
  /^(?:would you|do you|should I|shall I|want me)\b/,
  /\b(?:questions? for you|(?:a few|some|two|three|clarifying) questions|need to know|before I (?:start|proceed|continue))\b/,
  /(?:確認|質問)させて|確認したい/,
);
/** How many sentences of explanation may follow a question. */
const MOST_AFTER = 2;

/** The question that closes these lines, if one does. Its options may follow it. */
export function closingQuestion(lines: Line[]): string | undefined {
  let after = 0;
  let items: Line[] = [];
  for (const line of lines.toReversed()) {
    if (line.kind === 'item') items = [line, ...items];
    if (line.kind !== 'prose' && line.kind !== 'heading') continue;
    const sentences = sentencesOf(line.text);
    const listed = items.length > 0 && questionOfList(sentences.at(-1), items, after);
    if (listed) return listed;
    const hasFollowers = line !== lines.at(-1);
    for (const [index, sentence] of sentences.toReversed().entries()) {
      const isLast = index === 0 && !hasFollowers;
      if (asks(sentence) && (isLast || TO_THE_USER.test(sentence.own))) {
        // "Or shall I…?" means nothing without the question before it.
        const before = sentences.at(-index - 2);
        return before && asks(before) ? `${before.text} ${sentence.text}` : sentence.text;
      }
      after += 1;
      if (after > MOST_AFTER) return undefined;
    }
    if (items.length > 0) return undefined;
  }
  return (items.length > 0 && questionOfList(undefined, items, after)) || undefined;
}

/** A list asks if its items are questions for the user, or the choices of a sentence left open. */
function questionOfList(leadIn: Sentence | undefined, items: Line[], after: number) {
  const isAnnounced = leadIn !== undefined && LEAD_IN.test(leadIn.own);
  if (leadIn && /[:：]$/.test(leadIn.own) && asks(leadIn)) {
    return `${leadIn.text} ${items.map(({ text }) => text).join(' / ')}`;
  }
  if (after > 0 && !isAnnounced) return undefined;
  const questions = items
    .flatMap(({ text }) => sentencesOf(text))
    .filter((sentence) => asks(sentence) && (isAnnounced || TO_THE_USER.test(sentence.own)));
  return questions.map(({ text }) => text).join(' ');
}

function asks({ own }: Sentence): boolean {
  if (RHETORICAL.test(own)) return false;
  return QUESTION_MARK.test(own) || (REQUEST.test(own) && !COURTESY.test(own));
}

interface Sentence {
  text: string;
  /** The same, with what is not the writer's own blanked. */
  own: string;
}

function sentencesOf(line: string): Sentence[] {
  const blanked = line.replace(EACH_NOT_OWN, (part) => '_'.repeat(part.length));
  return [...blanked.matchAll(SENTENCE)]
    .map(({ 0: own, index }) => ({
      text: line.slice(index, index + own.length).trim(),
      own: own.trim(),
    }))
    .filter(({ own }) => /[\p{L}_]/u.test(own));
}
