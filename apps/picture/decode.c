#include "decode.h"

#include <jpeglib.h>
#include <png.h>
#include <stdlib.h>

#include <jerror.h> /* after jpeglib.h, whose settings number its messages */

enum { ENOUGH_PIXELS = 3000000, MOST_JPEG_MEMORY = 1 << 30, MOST_JPEG_SCANS = 100 };

_Noreturn void give_up(const char *reason, const char *detail)
{
    printf("!%s%s\n", reason, detail);
    exit(EXIT_SUCCESS);
}

static void check_size(uint64_t width, uint64_t height)
{
    _Static_assert(NONET_MAX_PIXELS == 250000000, "the message names the limit");
    if (width * height > NONET_MAX_PIXELS)
        give_up("the picture has more than 250 megapixels; crop it or scale it down", "");
}

static uint8_t *allocate(nonet_pixels *pixels, unsigned width, unsigned height)
{
    uint8_t *grey = calloc(width, height);
    if (!grey)
        give_up(nonet_status_message(NONET_OUT_OF_MEMORY), "");
    *pixels = (nonet_pixels){sizeof *pixels, grey, (int)width, (int)height, 0};
    return grey;
}

static void on_jpeg_error(j_common_ptr jpeg)
{
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    give_up("the JPEG file is damaged, or of a rare kind: ", message);
}

/* After these warnings libjpeg would make pixels up. The others come from sound files too. */
static void on_jpeg_message(j_common_ptr jpeg, int level)
{
    int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER ||
                      code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC))
        on_jpeg_error(jpeg);
    if (((j_decompress_ptr)jpeg)->input_scan_number > MOST_JPEG_SCANS)
        give_up("the JPEG file is damaged: it has too many scans", "");
}

static nonet_pixels decode_jpeg(FILE *file)
{
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors)};
    errors.error_exit = on_jpeg_error;
    errors.emit_message = on_jpeg_message;
    jpeg_create_decompress(&jpeg);
    jpeg.mem->max_memory_to_use = MOST_JPEG_MEMORY;
    jpeg_stdio_src(&jpeg, file);
    jpeg_read_header(&jpeg, TRUE);
    check_size(jpeg.image_width, jpeg.image_height);
    jpeg.out_color_space = JCS_GRAYSCALE;
    for (unsigned n = 2; n <= 8 && jpeg.image_width / n * (jpeg.image_height / n) >= ENOUGH_PIXELS;
         n *= 2)
        jpeg.scale_denom = n * jpeg.scale_num;
    jpeg_start_decompress(&jpeg);
    nonet_pixels pixels;
    uint8_t *row = allocate(&pixels, jpeg.output_width, jpeg.output_height);
    for (; jpeg.output_scanline < jpeg.output_height; row += jpeg.output_width)
        jpeg_read_scanlines(&jpeg, &row, 1);
    jpeg_destroy_decompress(&jpeg);
    return pixels;
}

static nonet_pixels decode_png(FILE *file)
{
    static const png_color paper = {255, 255, 255}; /* shows through what is transparent */
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_stdio(&png, file))
        give_up("the PNG file is damaged: ", png.message);
    check_size(png.width, png.height);
    png.format = PNG_FORMAT_GRAY;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    nonet_pixels pixels;
    if (!png_image_finish_read(&png, &paper, allocate(&pixels, png.width, png.height), 0, NULL))
        give_up("the PNG file is damaged: ", png.message);
    return pixels;
}

nonet_pixels decode_picture(FILE *file)
{
    return ungetc(getc(file), file) == 0xff ? decode_jpeg(file) : decode_png(file);
}
