import { answerOf, type Question, type Request } from '../../core/session/request.ts';
import { Button } from '../parts/Button.tsx';
import { words } from '../state/words.ts';
import { draftsOf } from './drafts.ts';
import { Buttons, type Form, useFirstFocus } from './form.tsx';

interface Choice {
  chosen: string[];
  typed: string;
}

const choicesDraft = draftsOf<Choice[] | undefined>(undefined);

type Asked = Extract<Request, { kind: 'question' }>;

export function Questions({ request: { id, questions }, form }: { request: Asked; form: Form }) {
  const draft = choicesDraft(id);
  const choices = draft.value ?? questions.map(() => ({ chosen: [], typed: '' }));
  const element = useFirstFocus<HTMLFormElement>(form);
  const answers = choices.map(({ chosen, typed }) => answerOf(chosen, typed));
  const isComplete = answers.every(Boolean);
  const submit = (event: Event) => {
    event.preventDefault();
    if (isComplete) form.send({ action: 'choose', answers });
  };
  return (
    <form ref={element} tabIndex={-1} onSubmit={submit}>
      {questions.map((question, index) => (
        <OneQuestion
          key={question.question}
          {...question}
          choice={choices[index] as Choice}
          onChange={(choice) => (draft.value = choices.with(index, choice))}
        />
      ))}
      <Buttons form={form}>
        <Button look="strong" type="submit" aria-disabled={form.isClosed || !isComplete}>
          {words.value.answer}
        </Button>
      </Buttons>
    </form>
  );
}

type Props = Question & { choice: Choice; onChange(choice: Choice): void };

/** Where only one answer is wanted, an option and the user's own words take each other's place. */
function OneQuestion({ question, options, multiSelect, choice, onChange }: Props) {
  const { chosen, typed } = choice;
  const toggled = (label: string) =>
    chosen.includes(label) ? chosen.filter((other) => other !== label) : [...chosen, label];
  const pick = (label: string) =>
    onChange(multiSelect ? { chosen: toggled(label), typed } : { chosen: [label], typed: '' });
  return (
    <fieldset>
      <legend>{question}</legend>
      {options.map(({ label, description }) => (
        <label key={label} class="option">
          <input
            type={multiSelect ? 'checkbox' : 'radio'}
            name={question}
            checked={chosen.includes(label)}
            onChange={() => pick(label)}
          />
          <span>{label}</span>
          <span class="note">{description}</span>
        </label>
      ))}
      <input
        type="text"
        aria-label={words.value.ownWords}
        placeholder={words.value.ownWords}
        value={typed}
        onInput={({ currentTarget: { value } }) =>
          onChange({ chosen: multiSelect ? chosen : [], typed: value })
        }
      />
    </fieldset>
  );
}
