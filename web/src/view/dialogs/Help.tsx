import { words } from '../../store/settings';

function Table({ title, rows }: { title: string; rows: [string, string][] }) {
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {rows.map(([term, meaning]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function Help() {
  const { keys, controls, topics } = words.value.help;
  const [rules, ...others] = topics.map(({ title, text }) => (
    <section key={title}>
      <h3>{title}</h3>
      <p>{text}</p>
    </section>
  ));
  return (
    <div class="help">
      {rules}
      <Table {...controls} />
      <Table {...keys} />
      {others}
    </div>
  );
}
