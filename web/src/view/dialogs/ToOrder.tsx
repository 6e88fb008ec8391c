// The form for a new puzzle, with what few people ask for.
import { VARIANTS, type Variant } from '../../engine/types';
import { form, pickKind } from '../../store/generating';
import { words } from '../../store/settings';
import { Chip } from '../controls';
import { GenerateForm } from '../GenerateForm';

function Variants() {
  const t = words.value.generate;
  const { side, variants } = form.kind.value;
  const toggle = (toggled: Variant): void => {
    const isWanted = (name: Variant) => variants.includes(name) !== (name === toggled);
    pickKind({ side, variants: VARIANTS.filter(isWanted) });
  };
  return (
    <fieldset class="chips">
      <legend class="small">{t.combine}</legend>
      {VARIANTS.map((name) => (
        <Chip
          key={name}
          label={t.variants[name]}
          checked={variants.includes(name)}
          onChange={() => toggle(name)}
        />
      ))}
    </fieldset>
  );
}

export function ToOrder() {
  return (
    <GenerateForm>
      <Variants />
    </GenerateForm>
  );
}
