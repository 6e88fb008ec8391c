/* Finds the files that come with the program, from where the program itself is. An installation
 * therefore works under any prefix, and after it is moved. */
#ifndef NONET_CLI_COMPANIONS_H
#define NONET_CLI_COMPANIONS_H

/* Each returns an absolute path for the caller to free, or reports that the file is missing and
 * how to get it, and returns NULL. */
char *find_pdf_helper(void);
char *find_picture_helper(void);
char *find_studio(void);

#endif
