#include "compute/base/evo-prime.h"
#include "io/image/evo-export.h"
#include "render/figure/evo-panels.h"
#include "scene/evo-field-types.h"
#include "scene/evo-look.h"
#include "scene/evo-settle.h"

#define MOST_FPS 120
#define MOST_SECONDS 3600

#define AT(member) offsetof (EvoScene, member)

static const char *const shapes[] = {"default", "square", "hexagon", NULL};
static const char *const movie_kinds[] = {"default", "steps", "power", "zoom", "tip", "play", NULL};
static const char *const besides[] = {"nothing", "lights", NULL};

/* The outlets of export and figure that hold no scene. */
#define SCENELESS (EVO_OUTLET_VECTOR | EVO_OUTLET_PANEL)

/* The parameters of every acts(). */
#define SETTLING const EvoScene *scene, EvoOutlet outlet, GError **why
#define USES(name) evo_scene_uses (scene, name, outlet)

static gboolean has_tiling (const EvoScene *scene) {
  return !evo_chart_has_own_cells (scene->chart) && scene->kind->has_tiling != NULL &&
         scene->kind->has_tiling (scene);
}

static gboolean is_drawn_as_board (const EvoScene *scene) {
  return scene->kind->draws_values || has_tiling (scene);
}

static gboolean has_panels (const EvoScene *scene, EvoOutlet outlet) {
  return outlet == EVO_OUTLET_PANEL || USES ("beside") || USES ("from");
}

/* A PNG at a given scale has squares, unless hexagons are asked for. */
static gboolean has_hexagons (const EvoScene *scene, EvoOutlet outlet) {
  if (scene->image.shape == EVO_CELLS_DEFAULT && outlet == EVO_OUTLET_PNG && USES ("scale") &&
      !has_panels (scene, outlet))
    return FALSE;
  return evo_stencil_is_hex (&scene->stencil) && scene->image.shape != EVO_CELLS_SQUARE;
}

static gboolean carries_scene (SETTLING) {
  return !(outlet & SCENELESS) ||
         evo_refuse (why, _ ("only the PNG of one scene carries that scene; leave it out"));
}

static gboolean title_and_note_act (SETTLING) {
  if (outlet == EVO_OUTLET_PANEL && scene->caption != NULL)
    return evo_refuse (why, _ ("this panel is labelled by the caption of its scene"));
  return outlet != EVO_OUTLET_PNG || !scene->image.no_scene ||
         evo_refuse (why, _ ("it is kept only in the scene, which this PNG leaves out"));
}

static gboolean stencil_acts (SETTLING) {
  if (scene->kind->uses_stencil)
    return TRUE;
  if (scene->kind->holds_board)
    return evo_refuse (why, _ ("this board has its own moves"));
  const gboolean is_clicked = outlet & (EVO_OUTLET_CHECK | EVO_OUTLET_PLAY) || USES ("lights"),
                 is_drawn = outlet != EVO_OUTLET_CELLS && scene->chart == NULL;
  return is_clicked ||
         (is_drawn &&
          (has_hexagons (scene, outlet) || USES ("beside") || USES ("both") || USES ("style"))) ||
         evo_refuse (why, _ ("this pattern is always made with the plus, so another move changes "
                             "only its lights; add --lights, or use check"));
}

static gboolean has_two_sides (SETTLING) {
  return !scene->kind->is_lights || evo_refuse (why, _ ("these cells are lights already"));
}

static gboolean lights_act (SETTLING) {
  if (outlet & (EVO_OUTLET_PNG | EVO_OUTLET_VECTOR) && USES ("beside"))
    return evo_refuse (why, _ ("the panels show both the clicks and the lights; ask for one or "
                               "the other"));
  return has_two_sides (scene, outlet, why);
}

static gboolean both_acts (SETTLING) {
  if (is_drawn_as_board (scene))
    return outlet == EVO_OUTLET_SCENE ||
           evo_refuse (why, _ ("the lights of this board are shown by --beside lights"));
  return lights_act (scene, outlet, why) &&
         (!scene->lights || evo_refuse (why, _ ("the lights are shown in place of the clicks")));
}

static gboolean region_acts (SETTLING) {
  if (outlet & EVO_OUTLET_MOVIES && scene->camera != NULL)
    return evo_refuse (why, _ ("a movie shows either a view or a region; give one of them"));
  const gboolean is_drawn = outlet & EVO_OUTLET_FIGURES && scene->chart == NULL;
  return !is_drawn || !has_tiling (scene) ||
         evo_refuse (why, _ ("a part of this board is chosen by --view"));
}

static gboolean signs_act (SETTLING) {
  if (outlet & EVO_OUTLET_MOVIES)
    return evo_refuse (why, _ ("a movie has no numbers; leave it out"));
  const gboolean labels_board = is_drawn_as_board (scene) && scene->chart == NULL;
  return !(outlet & (EVO_OUTLET_PNG | EVO_OUTLET_VECTOR)) || labels_board || USES ("numbers") ||
         (USES ("legend") && !USES ("style")) ||
         evo_refuse (why, _ ("no value is written in this figure; add --numbers or --legend"));
}

static gboolean bound_acts (SETTLING) {
  return scene->chart != NULL || outlet == EVO_OUTLET_SCENE ||
         evo_refuse (why, _ ("it is for the map, the matrix and the Hasse charts"));
}

static gboolean diamonds_act (SETTLING) {
  return (scene->kind->evolves && evo_stencil_is_plus (&scene->stencil) && !USES ("lights")) ||
         evo_refuse (why, _ ("only the clicks of an evolution with the plus have diamonds"));
}

static gboolean style_acts (SETTLING) {
  if (is_drawn_as_board (scene))
    return evo_refuse (why, _ ("this board is drawn with its own cells; make them a seed first"));
  if (USES ("lights") || scene->kind->is_lights)
    return evo_refuse (why, _ ("a style draws the clicks, and not the lights"));
  if (scene->style != EVO_STYLE_TILES)
    return TRUE;
  if (!scene->kind->evolves || !evo_stencil_is_plus (&scene->stencil))
    return evo_refuse (why, _ ("only the steps of an evolution with the plus have tiles"));
  return evo_prime_require (scene->modulus, _ ("the style of tiles"), why);
}

static gboolean has_style (const EvoScene *scene, EvoOutlet outlet, EvoStyle style) {
  return scene->style == style && USES ("style");
}

static gboolean grain_acts (SETTLING) {
  if (!has_style (scene, outlet, EVO_STYLE_QUILT) && !has_style (scene, outlet, EVO_STYLE_RELIEF))
    return evo_refuse (why, _ ("it is for a quilt or a relief"));
  return (scene->kind->has_levels && evo_is_prime (scene->modulus) &&
          (scene->kind->uses_stencil || evo_stencil_is_plus (&scene->stencil))) ||
         evo_refuse (why, _ ("this pattern has no coarser levels to weigh"));
}

static gboolean light_acts (SETTLING) {
  return has_style (scene, outlet, EVO_STYLE_RELIEF) || evo_refuse (why, _ ("it is for a relief"));
}

static gboolean holes_act (SETTLING) {
  return has_style (scene, outlet, EVO_STYLE_QUILT) || evo_refuse (why, _ ("it is for a quilt"));
}

static gboolean turn_acts (SETTLING) {
  if (evo_chart_has_own_cells (scene->chart))
    return evo_refuse (why, _ ("this chart cannot be turned"));
  if (has_tiling (scene))
    return evo_refuse (why, _ ("this board cannot be turned"));
  return !has_hexagons (scene, EVO_OUTLET_SCENE) ||
         evo_refuse (why, _ ("hexagons cannot be turned; draw them as squares"));
}

static gboolean shows_cells (SETTLING) {
  if (USES ("style"))
    return evo_refuse (why, _ ("it is for cells, and a style shows none; leave out one of them"));
  return scene->chart != NULL || !has_tiling (scene) ||
         evo_refuse (why, _ ("the cells of this board show their own values"));
}

/* Whether the image has its size, and the cells get whatever pixels that leaves them. */
static gboolean is_fitted (const EvoScene *scene, EvoOutlet outlet) {
  const EvoImage *image = &scene->image;
  return image->size.width > 0 || image->page.width > 0 || (image->inches > 0 && !USES ("scale"));
}

static gboolean smooth_acts (SETTLING) {
  if (outlet == EVO_OUTLET_SCENE)
    return TRUE;
  if (outlet != EVO_OUTLET_PNG || has_panels (scene, outlet) || USES ("transparent") ||
      USES ("turn") || has_hexagons (scene, outlet))
    return evo_refuse (why, _ ("it is for the upright squares of one opaque PNG"));
  if (!is_fitted (scene, outlet))
    return evo_refuse (why, _ ("every cell is a whole number of pixels; give the image a --size"));
  return shows_cells (scene, outlet, why);
}

static gboolean average_acts (SETTLING) {
  if (USES ("turn") || USES ("style"))
    return evo_refuse (
        why, _ ("an average is of upright cells, and not of a style or a turned picture"));
  if (outlet & EVO_OUTLET_FIGURES && !is_fitted (scene, outlet) && !has_panels (scene, outlet))
    return evo_refuse (why, _ ("no cell is smaller than a pixel; give the image a --size"));
  return shows_cells (scene, outlet, why);
}

static gboolean size_acts (SETTLING) {
  return outlet & EVO_OUTLET_MOVIES || scene->image.page.width == 0 || USES ("view") ||
         evo_refuse (why, _ ("the page and the dpi give the pixels; change those"));
}

static gboolean scale_acts (SETTLING) {
  const EvoImage *image = &scene->image;
  if (image->page.width > 0 || (image->inches > 0 && image->dpi > 0))
    return evo_refuse (why, _ ("the size on paper and the dpi give the pixels; change those"));
  return image->size.width == 0 || evo_refuse (why, _ ("give a scale or a size, not both"));
}

static gboolean tex_acts (SETTLING) {
  if (outlet != EVO_OUTLET_VECTOR && outlet != EVO_OUTLET_PANEL)
    return evo_refuse (why, _ ("only a .tex file can have labels in TeX"));
  return outlet == EVO_OUTLET_PANEL || scene->caption != NULL ||
         evo_refuse (why, _ ("this figure has no caption"));
}

static gboolean shape_acts (SETTLING) {
  return (evo_stencil_is_hex (&scene->stencil) && !has_tiling (scene)) ||
         evo_refuse (why, _ ("only the cells of the move “hex” have a choice of shape"));
}

static gboolean margin_acts (SETTLING) {
  return scene->image.page.width > 0 || evo_refuse (why, _ ("a margin needs --page"));
}

static gboolean strip_acts (SETTLING) {
  return (scene->kind->swept_field != NULL && scene->erasures == 0) ||
         evo_refuse (why, _ ("a strip of panels needs an evolution or a power, without erasure"));
}

static gboolean panel_layout_acts (SETTLING) {
  return has_panels (scene, outlet) ||
         evo_refuse (why, _ ("this figure has no panels; add --from or --beside"));
}

static gboolean is_filmed (SETTLING) {
  return outlet & (EVO_OUTLET_MOVIES | EVO_OUTLET_SCENE) ||
         evo_refuse (why, _ ("it is for a movie"));
}

static gboolean frames_act (SETTLING) {
  const EvoMovieKind kind = scene->movie.kind;
  if (kind != EVO_MOVIE_DEFAULT && kind != EVO_MOVIE_OF_ZOOM && kind != EVO_MOVIE_OF_TIP)
    return evo_refuse (why, _ ("it is for a zoom; give the length of this movie in --seconds"));
  return is_filmed (scene, outlet, why);
}

static gboolean loops_act (SETTLING) {
  return frames_act (scene, outlet, why) &&
         (outlet == EVO_OUTLET_TIP ||
          (scene->camera == NULL && evo_rect_is_empty (&scene->region)) ||
          evo_refuse (
              why,
              _ ("a zoom to a region or a view ends there; leave those out for one that loops")));
}

/* They are read in this order, so the modulus comes before any cells, and the camera before the
 * size. */
/* clang-format off */
const EvoField evo_shared_fields[] = {
    {"title", &evo_text_type, AT (title), "Evolights", .most = EVO_MAX_CAPTION_BYTES,
     .help = N_ ("A title for the scene"), "TEXT", .use = EVO_USE_FIGURE,
     .idle_in = EVO_OUTLET_VECTOR, .of_any_chart = TRUE, .acts = title_and_note_act},
    {"note", &evo_text_type, AT (note), "Evolights", .most = EVO_MAX_CAPTION_BYTES,
     .help = N_ ("A note that the window shows with it"), "TEXT", .use = EVO_USE_FIGURE,
     .idle_in = SCENELESS, .of_any_chart = TRUE, .acts = title_and_note_act},

    {"colors", &evo_modulus_type, AT (modulus), .fallback = "2",
     .help = N_ ("The modulus, 2 to 4093 (default 2)"), "K", 'p'},
    {"stencil", &evo_stencil_type, AT (stencil),
     .help = N_ ("What a click adds: plus, diagonal, box, knight, hex, a grid or a polynomial"), "S",
     .acts = stencil_acts},
    {"erase", &evo_count_type, AT (erasures), .most = EVO_MAX_STEPS,
     .help = N_ ("Then keep only rows and columns p, 2p, …, N times over"), "N"},
    {"lights", &evo_flag_type, AT (lights),
     .help = N_ ("Then take the lights that these clicks leave"),
     .idle_in = EVO_OUTLET_PLAY, .acts = lights_act},
    {"region", &evo_region_type, AT (region),
     .help = N_ ("Then only this window; numbers may be written like 3^40-7"), "X,Y,W,H",
     .idle_in = EVO_OUTLET_TIP | EVO_OUTLET_PLAY, .acts = region_acts},

    {"signed", &evo_flag_type, AT (is_signed), "View",
     .help = N_ ("Print and label values as the nearest to 0, such as -1 for K-1"),
     .acts = signs_act},
    {"bound", &evo_count_type, AT (bound), "View", .most = EVO_MAX_CHARTED_PRIME,
     .help = N_ ("How far the map or the Hasse charts go, or the power of the matrix"), "N",
     .use = EVO_USE_FIGURE,
     .acts = bound_acts},
    {"palette", &evo_palette_type, AT (colouring), "View",
     .help = N_ ("A name such as paper, night, kilim or one that you saved; a .gpl, .map or .hex file; or "
                 "colours for 0, 1, …, such as white,#1c4fd8"), "P", .use = EVO_USE_PICTURE,
     .of_any_chart = TRUE},
    {"style", &evo_choice_type, AT (style), "View", .choices = evo_style_names,
     .help = N_ ("Draw it as cells (the default), tiles, quilt, relief or stars"), "S",
     .use = EVO_USE_PICTURE,
     .idle_in = EVO_OUTLET_PLAY, .acts = style_acts},
    {"grain", &evo_optional_type, AT (grain), "View", .most = 1,
     .help = N_ ("The weight of each finer level, from 0 to 1 (the default suits the prime)"), "G",
     .use = EVO_USE_PICTURE, .acts = grain_acts,
     .control = EVO_CONTROL_SLIDER, .label = N_ ("Grain")},
    {"light", &evo_optional_type, AT (light), "View", .least = -360, .most = 360,
     .help = N_ ("Where a relief is lit from, clockwise from the top (default 320)"), "DEGREES",
     .use = EVO_USE_PICTURE, .acts = light_acts,
     .control = EVO_CONTROL_SLIDER, .label = N_ ("Lit From")},
    {"holes", &evo_flag_type, AT (holes), "View",
     .help = N_ ("Show the background in the blank parts of a quilt"), .use = EVO_USE_PICTURE,
     .acts = holes_act, .control = EVO_CONTROL_SWITCH, .label = N_ ("Holes"),
     .hint = N_ ("Leave the blank parts open")},
    {"turn", &evo_flag_type, AT (turned), "View",
     .help = N_ ("Turn it by 45°, so that the diamond fills a square"), .use = EVO_USE_PICTURE,
     .control = EVO_CONTROL_SWITCH, .label = N_ ("Turn 45°"),
     .hint = N_ ("A diamond then fills a square"), .acts = turn_acts},
    {"average", &evo_flag_type, AT (average), "View",
     .help = N_ ("Where cells are smaller than a pixel, take their true mean"),
     .use = EVO_USE_PICTURE,
     .idle_in = EVO_OUTLET_PLAY, .acts = average_acts,
     .control = EVO_CONTROL_SWITCH, .label = N_ ("Average"),
     .hint = N_ ("Blend the cells that share a pixel")},
    {"smooth", &evo_flag_type, AT (smooth), "View",
     .help = N_ ("Blend a pixel that lies across the edge of a small cell, as the window does"),
     .use = EVO_USE_FIGURE, .acts = smooth_acts},
    {"diamonds", &evo_flag_type, AT (diamonds), "View",
     .help = N_ ("Outline the diamonds of the previous step"), .use = EVO_USE_PICTURE,
     .idle_in = EVO_OUTLET_PLAY, .acts = diamonds_act,
     .control = EVO_CONTROL_SWITCH, .label = N_ ("How It Repeats"),
     .hint = N_ ("Point at the copies of an earlier step")},
    {"both", &evo_flag_type, AT (both), "View",
     .help = N_ ("Draw the lights over the clicks"), .use = EVO_USE_PICTURE,
     .idle_in = EVO_OUTLET_PLAY, .acts = both_acts},
    {"view", &evo_camera_type, AT (camera), "View", "camera",
     .help = N_ ("The middle and a pixel's width, as fractions of the seed's cells"),
     "X,Y,PIXEL[,SIDE]", .use = EVO_USE_PICTURE,
     .idle_in = EVO_OUTLET_TIP | EVO_OUTLET_PLAY},

    {"scale", &evo_count_type, AT (image.scale), "Image", .least = 1, .most = EVO_MAX_IMAGE_SIDE,
     .help = N_ ("Pixels per cell (default 1, or more for a small pattern)"), "N",
     .use = EVO_USE_FIGURE,
     .acts = scale_acts, .control = EVO_CONTROL_NUMBER, .label = N_ ("Pixels to a Cell")},
    {"size", &evo_size_type, AT (image.size), "Image",
     .help = N_ ("Fit the pattern into so many pixels"), "WxH", .use = EVO_USE_PICTURE,
     .of_any_chart = TRUE, .acts = size_acts},
    {"shape", &evo_choice_type, AT (image.shape), "Image", .choices = shapes,
     .help = N_ ("Draw the cells of --stencil hex as square or hexagon"), "S",
     .use = EVO_USE_PICTURE,
     .acts = shape_acts},
    {"numbers", &evo_flag_type, AT (image.style.numbers), "Image",
     .help = N_ ("Write each cell's value in it"), .use = EVO_USE_FIGURE,
     .acts = shows_cells, .control = EVO_CONTROL_SWITCH, .label = N_ ("Numbers")},
    {"grid", &evo_flag_type, AT (image.style.grid), "Image",
     .help = N_ ("Draw lines between the cells"), .use = EVO_USE_FIGURE,
     .acts = shows_cells, .control = EVO_CONTROL_SWITCH, .label = N_ ("Grid Lines")},
    {"transparent", &evo_flag_type, AT (image.style.transparent), "Image",
     .help = N_ ("Leave the background and the zeros clear"), .use = EVO_USE_FIGURE,
     .of_any_chart = TRUE, .control = EVO_CONTROL_SWITCH, .label = N_ ("Transparent")},
    {"legend", &evo_flag_type, AT (image.legend), "Image",
     .help = N_ ("Put a legend below"), .use = EVO_USE_FIGURE,
     .control = EVO_CONTROL_SWITCH, .label = N_ ("Legend")},
    {"caption", &evo_text_type, AT (caption), "Image", .most = EVO_MAX_CAPTION_BYTES,
     .help = N_ ("Put a caption below"), "TEXT", .use = EVO_USE_FIGURE,
     .of_any_chart = TRUE, .control = EVO_CONTROL_TEXT, .label = N_ ("Caption")},
    {"tex", &evo_flag_type, AT (image.tex), "Image",
     .help = N_ ("In a .tex file, take the caption and the labels as TeX"), .use = EVO_USE_FIGURE,
     .of_any_chart = TRUE, .acts = tex_acts, .control = EVO_CONTROL_SWITCH,
     .label = N_ ("Labels Are TeX"), .hint = N_ ("Such as $g^{26}$")},
    {"dpi", &evo_real_type, AT (image.dpi), "Image", .least = 1, .most = 100000,
     .help = N_ ("Pixels to an inch of paper"), "N", .use = EVO_USE_FIGURE,
     .of_any_chart = TRUE, .control = EVO_CONTROL_NUMBER, .label = N_ ("Pixels to an Inch")},
    {"width", &evo_length_type, AT (image.inches), "Image", "inches", .least = 0.01, .most = 1000,
     .help = N_ ("The width on paper, such as 12cm"), "LENGTH", .use = EVO_USE_FIGURE,
     .of_any_chart = TRUE, .control = EVO_CONTROL_NUMBER, .label = N_ ("Width in cm")},
    {"page", &evo_paper_type, AT (image.page), "Image",
     .help = N_ ("Fit it on a page: a4, a2, letter, a4-landscape, 30x40cm, …"), "PAPER",
     .use = EVO_USE_FIGURE,
     .of_any_chart = TRUE},
    {"margin", &evo_margin_type, AT (image.margin), "Image", .most = 100,
     .help = N_ ("Leave so much of the page free on each side (default 1.5cm)"), "LENGTH",
     .use = EVO_USE_FIGURE,
     .of_any_chart = TRUE, .acts = margin_acts,
     .control = EVO_CONTROL_NUMBER, .label = N_ ("Margin in cm")},
    {"beside", &evo_choice_type, AT (beside), "Image", .choices = besides,
     .help = N_ ("lights: two panels, of the clicks and their lights"), "WHAT",
     .use = EVO_USE_FIGURE},
    {"from", &evo_start_type, AT (from), "Image",
     .help = N_ ("A panel for each step or power, from this one"), "N", .use = EVO_USE_FIGURE,
     .acts = strip_acts},
    {"across", &evo_count_type, AT (across), "Image", .least = 1, .most = EVO_MAX_PANELS,
     .help = N_ ("How many panels stand in a row"), "N", .use = EVO_USE_FIGURE,
     .acts = panel_layout_acts, .control = EVO_CONTROL_NUMBER, .label = N_ ("Panels in a Row")},
    {"equal", &evo_flag_type, AT (equal), "Image",
     .help = N_ ("Give the panels one size, in place of one size of cell"), .use = EVO_USE_FIGURE,
     .acts = panel_layout_acts, .control = EVO_CONTROL_SWITCH, .label = N_ ("Panels of One Size")},
    {"no-scene", &evo_flag_type, AT (image.no_scene), "Image",
     .help = N_ ("Leave out of a PNG the scene by which it can be drawn again"),
     .use = EVO_USE_FIGURE, .of_any_chart = TRUE, .acts = carries_scene,
     .control = EVO_CONTROL_INVERTED_SWITCH, .label = N_ ("Include the Scene"),
     .hint = N_ ("Whoever has the PNG can open its pattern and settings here. Titles, notes and "
                 "names are left out.")},

    {"kind", &evo_choice_type, AT (movie.kind), "Movie", .choices = movie_kinds,
     .help = N_ ("steps, power (or layers), zoom (which loops, without --region), tip or play"), "K",
     .use = EVO_USE_MOVIE, .acts = is_filmed},
    {"fps", &evo_count_type, AT (movie.fps), "Movie", .least = 1, .most = MOST_FPS,
     .help = N_ ("Frames a second (default 2, 12 or 30)"), "N", .use = EVO_USE_MOVIE,
     .acts = is_filmed},
    {"frames", &evo_count_type, AT (movie.frames), "Movie", .least = 1, .most = EVO_MAX_FRAMES,
     .help = N_ ("Frames in a zoom (default a second for each doubling)"), "N",
     .use = EVO_USE_MOVIE, .acts = frames_act},
    {"loops", &evo_count_type, AT (movie.loops), "Movie", .least = 1, .most = EVO_MAX_STEPS / 2.0,
     .help = N_ ("How often a looping zoom goes round (default for 8 seconds)"), "N",
     .use = EVO_USE_MOVIE, .acts = loops_act},
    {"toward", &evo_spot_type, AT (toward), "Movie",
     .help = N_ ("Loop into the nearest place that recurs, in the units of --view"), "X,Y",
     .use = EVO_USE_MOVIE, .idle_in = EVO_OUTLET_TIP, .acts = loops_act},
    {"seconds", &evo_real_type, AT (movie.seconds), "Movie", .least = 0.01, .most = MOST_SECONDS,
     .help = N_ ("How long the movie lasts"), "S", .use = EVO_USE_MOVIE, .acts = is_filmed,
     .control = EVO_CONTROL_NUMBER, .label = N_ ("Seconds")},
    {"hold", &evo_real_type, AT (movie.hold), "Movie", .most = MOST_SECONDS,
     .help = N_ ("Pause so long on each collapse, and at the end"), "S", .use = EVO_USE_MOVIE,
     .acts = is_filmed, .control = EVO_CONTROL_NUMBER, .label = N_ ("Pause"),
     .hint = N_ ("Seconds on each collapse, and at the end")},
    {"label", &evo_flag_type, AT (movie.labelled), "Movie",
     .help = N_ ("Name the step or power in a corner"), .use = EVO_USE_MOVIE, .acts = is_filmed,
     .control = EVO_CONTROL_SWITCH, .label = N_ ("Label"),
     .hint = N_ ("Name the step, power or click")},
    {NULL},
};
/* clang-format on */

const size_t evo_shared_field_count = G_N_ELEMENTS (evo_shared_fields) - 1;
