import { effect } from '@preact/signals';
import { render } from 'preact';
import { isDark, words } from './store/settings';
import { start } from './store/start';
import { App } from './view/App';

effect(() => {
  document.documentElement.lang = words.value.languageTag;
  document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
  document.title = words.value.pageTitle;
});

void start();
document.getElementById('unsupported')?.remove();
render(<App />, document.body.appendChild(document.createElement('div')));
