/* Most requests need no answer, so one dispatcher serves every interface. It makes the objects that
 * are asked for, and knows the few other requests that matter by their names. */
#include "gui/scaled-display.h"

#include <gdk/wayland/gdkwayland.h>
#include <math.h>
#include <wayland-server.h>

#define SOCKET "scaled"
#define SCALE_UNITS 120 /* to a density of 1, in the protocol */
#define WIDTH 3000
#define HEIGHT 1800

/* From wayland-scanner. */
extern const struct wl_interface xdg_wm_base_interface, wp_viewporter_interface,
    wp_fractional_scale_manager_v1_interface;

typedef struct wl_resource Resource;

typedef struct {
  Resource *buffer, *shell, *toplevel; /* the last two until they are first configured */
  GSList *callbacks;
  int width, height; /* in logical pixels */
  cairo_surface_t *pixels;
} Surface;

static GMutex lock;          /* of the surfaces */
static GHashTable *surfaces; /* by their ids */

static void surface_free (void *data) {
  Surface *surface = data;
  g_clear_pointer (&surface->pixels, cairo_surface_destroy);
  g_slist_free (surface->callbacks);
  g_free (surface);
}

/* Each of these events is the first of its interface. */
#define send_first_event(resource, ...) wl_resource_post_event (resource, 0, __VA_ARGS__)

static void keep_pixels (Surface *surface, struct wl_shm_buffer *buffer) {
  const int height = wl_shm_buffer_get_height (buffer);
  g_clear_pointer (&surface->pixels, cairo_surface_destroy);
  surface->pixels =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, wl_shm_buffer_get_width (buffer), height);
  const size_t stride = (size_t) cairo_image_surface_get_stride (surface->pixels);
  for (size_t y = 0; y < (size_t) height; y++)
    memcpy (cairo_image_surface_get_data (surface->pixels) + y * stride,
            (char *) wl_shm_buffer_get_data (buffer) +
                y * (size_t) wl_shm_buffer_get_stride (buffer),
            stride);
}

static void commit (Surface *surface) {
  if (surface->buffer != NULL) {
    keep_pixels (surface, wl_shm_buffer_get (surface->buffer));
    wl_buffer_send_release (g_steal_pointer (&surface->buffer));
  }
  if (surface->toplevel != NULL) { /* the window may choose its own size */
    send_first_event (g_steal_pointer (&surface->toplevel), 0, 0, &(struct wl_array){0});
    send_first_event (g_steal_pointer (&surface->shell), 1);
  }
  for (const GSList *link = surface->callbacks; link != NULL; link = link->next) {
    wl_callback_send_done (link->data, (uint32_t) (g_get_monotonic_time () / 1000));
    wl_resource_destroy (link->data);
  }
  g_clear_slist (&surface->callbacks, NULL);
}

static int dispatch (const void *unused, void *target, uint32_t opcode,
                     const struct wl_message *request, union wl_argument *arguments);

static Resource *make (struct wl_client *client, const struct wl_interface *interface, int version,
                       uint32_t id, Surface *surface) {
  Resource *made = wl_resource_create (client, interface, version, id);
  wl_resource_set_dispatcher (made, dispatch, NULL, surface, NULL);
  return made;
}

/* The new object is the first argument. Where it is for a surface, that is the second. */
static void make_child (Resource *parent, const struct wl_message *request,
                        const union wl_argument *arguments) {
  const char *name = request->types[0]->name;
  Surface *surface = wl_resource_get_user_data (
      g_str_equal (request->signature, "no") ? (Resource *) arguments[1].o : parent);
  if (g_str_equal (name, "wl_surface")) {
    surface = g_new0 (Surface, 1);
    g_hash_table_insert (surfaces, GUINT_TO_POINTER (arguments[0].n), surface);
  }
  Resource *made = make (wl_resource_get_client (parent), request->types[0],
                         wl_resource_get_version (parent), arguments[0].n, surface);
  if (g_str_equal (name, "wl_callback"))
    surface->callbacks = g_slist_append (surface->callbacks, made);
  else if (g_str_equal (name, "xdg_surface"))
    surface->shell = made;
  else if (g_str_equal (name, "xdg_toplevel"))
    surface->toplevel = made;
  else if (g_str_equal (name, "wp_fractional_scale_v1"))
    send_first_event (made, (uint32_t) (SCALED_DISPLAY_DENSITY * SCALE_UNITS));
}

static int dispatch (const void *unused, void *target, uint32_t opcode,
                     const struct wl_message *request, union wl_argument *arguments) {
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  Surface *surface = wl_resource_get_user_data (target);
  if (request->signature[0] == 'n') {
    make_child (target, request, arguments);
  } else if (g_str_equal (request->name, "attach")) {
    surface->buffer = (Resource *) arguments[0].o;
  } else if (g_str_equal (request->name, "set_destination")) {
    surface->width = arguments[0].i;
    surface->height = arguments[1].i;
  } else if (g_str_equal (request->name, "commit")) {
    commit (surface);
  } else if (g_str_equal (request->name, "destroy")) {
    wl_resource_destroy (target);
  }
  return 0;
}

static void bind_global (struct wl_client *client, void *interface, uint32_t version, uint32_t id) {
  Resource *made = make (client, interface, (int) version, id, NULL);
  if (interface != &wl_output_interface)
    return;
  wl_output_send_geometry (made, 0, 0, 0, 0, WL_OUTPUT_SUBPIXEL_NONE, "", "", 0);
  wl_output_send_mode (made, WL_OUTPUT_MODE_CURRENT, WIDTH, HEIGHT, 60000);
  wl_output_send_scale (made, (int) ceil (SCALED_DISPLAY_DENSITY));
  wl_output_send_done (made);
}

static void *serve (void *display) {
  wl_display_run (display);
  return NULL;
}

void scaled_display_start (void) {
  static const struct wl_interface *const globals[] = {
      &wl_compositor_interface, &wl_subcompositor_interface,
      &wl_output_interface,     &wl_data_device_manager_interface,
      &wl_seat_interface,       &xdg_wm_base_interface,
      &wp_viewporter_interface, &wp_fractional_scale_manager_v1_interface};
  struct wl_display *display = wl_display_create ();
  surfaces = g_hash_table_new_full (NULL, NULL, NULL, surface_free);
  g_assert_cmpint (wl_display_init_shm (display), ==, 0);
  g_assert_cmpint (wl_display_add_socket (display, SOCKET), ==, 0);
  for (size_t i = 0; i < G_N_ELEMENTS (globals); i++)
    wl_global_create (display, globals[i], globals[i]->version, (void *) globals[i], bind_global);
  g_setenv ("WAYLAND_DISPLAY", SOCKET, TRUE);
  g_setenv ("GDK_BACKEND", "wayland", TRUE);
  g_thread_unref (g_thread_new ("display", serve, display));
}

static size_t to_pixels (double logical, double (*to_whole) (double)) {
  return (size_t) to_whole (logical * SCALED_DISPLAY_DENSITY);
}

Image *scaled_display_photograph (GtkWidget *widget) {
  GtkNative *native = gtk_widget_get_native (widget);
  double left = 0, top = 0, x = 0, y = 0;
  gtk_native_get_surface_transform (native, &left, &top);
  g_assert_true (gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), 0, 0, &x, &y));
  const uint32_t id = wl_proxy_get_id (
      (struct wl_proxy *) gdk_wayland_surface_get_wl_surface (gtk_native_get_surface (native)));
  gdk_display_sync (gtk_widget_get_display (widget));

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  const Surface *surface = g_hash_table_lookup (surfaces, GUINT_TO_POINTER (id));
  const size_t stride = (size_t) cairo_image_surface_get_width (surface->pixels);
  g_assert_cmpuint (stride, ==, to_pixels (surface->width, round));
  g_assert_cmpuint (cairo_image_surface_get_height (surface->pixels), ==,
                    to_pixels (surface->height, round));
  const uint32_t *corner = (const uint32_t *) cairo_image_surface_get_data (surface->pixels) +
                           to_pixels (top + y, floor) * stride + to_pixels (left + x, floor);
  Image *image = g_new0 (Image, 1);
  *image = (Image){to_pixels (gtk_widget_get_width (widget), ceil),
                   to_pixels (gtk_widget_get_height (widget), ceil), .bits = 24};
  image->pixels = g_new (uint32_t, image->width * image->height);
  for (size_t row = 0; row < image->height; row++)
    memcpy (image->pixels + row * image->width, corner + row * stride,
            image->width * sizeof *corner);
  return image;
}
