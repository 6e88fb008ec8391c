# Run by cpack on the staged files: Debian compresses man pages, and its zsh looks elsewhere.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
execute_process(COMMAND gzip -9 --no-name ${share}/man/man1/nonet.1 COMMAND_ERROR_IS_FATAL ANY)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
