import { useMemo } from 'preact/hooks';
import { otherGames } from '../../store/autosave';
import { closeDialog } from '../../store/dialog';
import { importGame } from '../../store/saves';
import { words } from '../../store/settings';
import { Thumbnail } from '../Thumbnail';

export function OtherGames() {
  const t = words.value;
  const games = useMemo(otherGames, []);
  if (games.length === 0) return <p>{t.saves.noOtherGames}</p>;
  return (
    <div class="thumbnails">
      {games.map(({ id, givens, digits, save, playedAt }) => (
        <Thumbnail
          key={id}
          {...{ givens, digits }}
          title={new Date(playedAt).toLocaleDateString(t.languageTag, { dateStyle: 'medium' })}
          detail={new Date(playedAt).toLocaleTimeString(t.languageTag, { timeStyle: 'short' })}
          onPress={() => {
            closeDialog();
            importGame(save);
          }}
        />
      ))}
    </div>
  );
}
