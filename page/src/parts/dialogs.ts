import { messageOf } from "../api";
import { button, el, fill, saved, UNREMEMBERED, type Child } from "../dom";
import type { Choice } from "../types";

interface Field {
  label: string;
  value?: string;
  hint?: string;
  isSecret?: boolean;
  isOptional?: boolean;
}

interface Form {
  title: string;
  intro?: Child;
  fields: Field[];
  submit: string;
  isGrave?: boolean;
  /** Whose words these are. With that, they are still there when the form is opened again. */
  owner?: string;
  /** If it throws, the form stays open and shows why. So it does if this gives null. */
  send: (values: string[]) => Promise<unknown>;
}

export class Dialogs {
  private readonly typed = new Map<string, string>();

  constructor(private readonly parent: HTMLElement) {}

  /** A field whose words outlast its dialog, until they have been used. */
  remembering(key: string, attributes: Record<string, string | boolean | undefined>): HTMLInputElement {
    const oninput = () => key && this.typed.set(key, input.value);
    const input: HTMLInputElement = el("input", { ...attributes, "data-key": key, oninput });
    input.value = this.typed.get(key) ?? input.value;
    return input;
  }

  forget(...inputs: (HTMLInputElement | undefined)[]): void {
    for (const input of inputs) this.typed.delete(input?.dataset.key ?? "");
  }

  get isOpen(): boolean {
    return this.parent.querySelector("dialog") !== null;
  }

  closeAll(): void {
    for (const dialog of this.parent.querySelectorAll("dialog")) if (!dialog.dataset.stays) dialog.close();
  }

  /** Resolves to what `finish` was given, or to null if it was dismissed. One that `stays` cannot be. */
  open<Result>(
    label: string,
    content: (finish: (result: Result | null) => void) => Child,
    stays = false,
  ): Promise<Result | null> {
    return new Promise((resolve) => {
      let [result, isFinished]: [Result | null, boolean] = [null, false];
      const dialog = el("dialog", { "aria-label": label, "data-stays": stays && "yes" });
      dialog.addEventListener("close", () => {
        if (stays && !isFinished) return dialog.showModal();
        dialog.remove();
        resolve(result);
      });
      const finish = (value: Result | null) => {
        [result, isFinished] = [value, true];
        dialog.close();
      };
      this.parent.append(fill(dialog, content(finish)));
      dialog.showModal();
    });
  }

  /** The focus starts on Cancel, so that a second Enter picks nothing. */
  choose(question: Child, choices: Choice[]): Promise<Choice | null> {
    return this.open<Choice>("A question", (finish) => [
      question,
      el(
        "div",
        { class: choices.length > 1 ? "buttons stacked" : "buttons end" },
        choices.map((choice) =>
          button(saved(choice.label), () => finish(choice), {
            class: choices.length > 1 ? "button" : "button primary",
          }),
        ),
        button("Cancel", () => finish(null), { class: "button quiet", autofocus: true }),
      ),
    ]);
  }

  ask(form: Form): Promise<string[] | null> {
    return this.open<string[]>(form.title, (finish) => {
      const inputs = form.fields.map((field) =>
        this.remembering(form.owner ? `${form.title} ${form.owner} ${field.label}` : "", {
          ...UNREMEMBERED,
          class: field.isSecret ? "secret" : "",
          value: field.value,
          placeholder: field.hint,
          required: !field.isOptional,
        }),
      );
      const problem = el("p", { class: "problem", role: "alert" });
      const submit = el("button", { class: form.isGrave ? "button grave" : "button primary" }, form.submit);
      const onsubmit = async (event: Event) => {
        event.preventDefault();
        const values = inputs.map((input) => input.value);
        submit.disabled = true;
        try {
          if ((await form.send(values)) !== null) (this.forget(...inputs), finish(values));
        } catch (error) {
          fill(problem, messageOf(error));
          inputs[0]?.focus();
        }
        submit.disabled = false;
      };
      queueMicrotask(() => inputs[0]?.select());
      return el(
        "form",
        { onsubmit },
        el("h2", {}, form.title),
        form.intro,
        inputs.map((input, at) => el("label", { class: "field" }, form.fields[at]?.label, input)),
        problem,
        el(
          "div",
          { class: "buttons end" },
          submit,
          button("Cancel", () => finish(null), { class: "button quiet" }),
        ),
      );
    });
  }
}

export function copyButton(text: string, look = "button"): HTMLButtonElement {
  const copy = async () => {
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    fill(element, copied ? "Copied" : "Select the text to copy it");
  };
  const element = button("Copy", copy, { class: look, "aria-live": "polite" });
  return element;
}
