#include "figure.h"
#include "raster.h"

#include <png.h>
#include <stdlib.h>

static dungeon_status encode(const draw_raster *raster, draw_write_fn write, void *context, dungeon_error *error) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)raster->width,
                       .height = (png_uint_32)raster->height,
                       .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *file = malloc(size);
    dungeon_status status = DUNGEON_OK;
    if (!file)
        status = draw_no_memory(error);
    else if (!png_image_write_to_memory(&image, file, &size, 0, raster->pixels, 0, NULL))
        status = draw_fail(error, DUNGEON_IO_ERROR, image.message);
    else if (write(context, file, size) != 0)
        status = draw_write_failed(error);
    free(file);
    return status;
}

dungeon_status draw_png(const dungeon_map *map, const dungeon_options *options, const draw_style *style,
                        draw_write_fn write, void *context, dungeon_error *error) {
    draw_figure *figure;
    DRAW_TRY(draw_make_figure(map, options, style, &figure, error));
    /* Twice the pixels keep small print sharp; a map too large for numbers has none, and stays within a screen. */
    draw_raster raster;
    bool started = draw_start_raster(&raster, draw_size_of(figure), figure->heat.numbers ? 2 : 1);
    if (started)
        draw_paint(figure, &raster.canvas);
    draw_free_figure(figure);
    dungeon_status status = started ? encode(&raster, write, context, error) : draw_no_memory(error);
    draw_stop_raster(&raster);
    return status;
}
