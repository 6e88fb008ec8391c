import { createRef } from 'preact';
import { useState } from 'preact/hooks';
import { openFile, openText } from '../../store/opening';
import { words } from '../../store/settings';
import { Button, Field } from '../controls';

const fileInput = createRef<HTMLInputElement>();

/** Opens the system's file chooser for the dialog. */
export function FileInput() {
  return (
    <input
      ref={fileInput}
      type="file"
      hidden
      onChange={({ currentTarget }) => {
        const file = currentTarget.files?.[0];
        if (file) openFile(file);
        currentTarget.value = ''; // so that the same file can be chosen again
      }}
    />
  );
}

export function Open() {
  const t = words.value.open;
  const [text, setText] = useState('');
  return (
    <>
      <p>{t.intro}</p>
      <Field label={t.pasteHere}>
        {(id) => (
          <textarea
            id={id}
            rows={9}
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        )}
      </Field>
      <div class="buttons">
        <Button label={t.chooseFile} onPress={() => fileInput.current?.click()} />
        <Button kind="primary" label={t.openText} onPress={() => openText(text)} />
      </div>
    </>
  );
}
