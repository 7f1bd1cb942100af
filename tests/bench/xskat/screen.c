/* Stands in for Xlib under the unmodified XSkat, so that it needs no display and never sleeps.
 *
 * What XSkat draws becomes lines on standard output:
 *     card NUMBER X Y | text X Y WORDS | label WINDOW WORDS | closed | idle
 * After "idle" it reads one click, "WINDOW X Y", where window 0 is the table.
 */
#define XLIB_ILLEGAL_ACCESS
#include <X11/Xlib.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>

enum { CARD_WIDTH = 64, CARD_HEIGHT = 94, CARD_IMAGES = 33, GLYPH_WIDTH = 9, MAX_EXPOSED = 256 };
/* XSkat moves between its polls for events, so it is idle only after a few empty ones. */
enum { POLLS_UNTIL_IDLE = 3 };

static XID last_id = 100;
static Window table, exposed[MAX_EXPOSED];
static Pixmap first_image;
static int exposed_count, empty_polls;

Display *XOpenDisplay(const char *name) {
    static Screen screen = {.root = 1, .root_depth = 1, .white_pixel = 1};
    static Display display = {.screens = &screen, .nscreens = 1};
    return &display;
}

XFontStruct *XLoadQueryFont(Display *display, const char *name) {
    static XFontStruct font = {
        .max_bounds = {.width = GLYPH_WIDTH, .ascent = 12, .descent = 3}, .ascent = 12, .descent = 3};
    return &font;
}

int XTextWidth(XFontStruct *font, const char *text, int length) { return GLYPH_WIDTH * length; }

Window XCreateSimpleWindow(Display *display, Window parent, int x, int y, unsigned width,
                           unsigned height, unsigned border, unsigned long a, unsigned long b) {
    last_id++;
    if (!table) table = last_id;
    return last_id;
}

/* The back comes first, then the 32 faces. */
Pixmap XCreatePixmap(Display *display, Drawable on, unsigned width, unsigned height, unsigned depth) {
    last_id++;
    if (!first_image && width == CARD_WIDTH && height == CARD_HEIGHT) first_image = last_id;
    return last_id;
}

Pixmap XCreateBitmapFromData(Display *display, Drawable on, const char *data, unsigned w, unsigned h) {
    return 1;
}

int XMapWindow(Display *display, Window window) {
    if (window != table && exposed_count < MAX_EXPOSED) exposed[exposed_count++] = window;
    return 0;
}

int XDestroyWindow(Display *display, Window window) {
    exposed_count = 0;
    return puts("closed");
}

int XCopyArea(Display *display, Drawable from, Drawable to, GC gc, int from_x, int from_y,
              unsigned width, unsigned height, int x, int y) {
    if (to == table && from > first_image && from < first_image + CARD_IMAGES)
        printf("card %lu %d %d\n", from - first_image - 1, x, y);
    return 0;
}

int XDrawImageString(Display *display, Drawable on, GC gc, int x, int y, const char *text, int length) {
    return on == table ? printf("text %d %d %.*s\n", x, y, length, text) : 0;
}

int XDrawString(Display *display, Drawable on, GC gc, int x, int y, const char *text, int length) {
    return printf("label %lu %.*s\n", on, length, text);
}

Bool XCheckMaskEvent(Display *display, long mask, XEvent *event) {
    if (exposed_count) {
        event->xexpose = (XExposeEvent){.type = Expose, .window = exposed[--exposed_count]};
        return True;
    }
    if (++empty_polls <= POLLS_UNTIL_IDLE) return False;
    XButtonEvent click = {.type = ButtonPress, .button = Button1};
    puts("idle");
    fflush(stdout);
    if (scanf("%lu %d %d", &click.window, &click.x, &click.y) != 3) exit(0);
    if (!click.window) click.window = table;
    event->xbutton = click;
    empty_polls = 0;
    return True;
}

int select(int count, fd_set *in, fd_set *out, fd_set *errors, struct timeval *timeout) { return 0; }

/* Everything else does nothing and returns 0. The other name gets around Xlib's declaration. */
#define IGNORE(name) long ignored_##name(void) __asm__(#name); long ignored_##name(void) { return 0; }
IGNORE(XAllocColor) IGNORE(XBell) IGNORE(XChangeGC) IGNORE(XChangeProperty)
IGNORE(XCheckTypedWindowEvent) IGNORE(XClearWindow) IGNORE(XCloseDisplay) IGNORE(XCopyPlane)
IGNORE(XCreateFontCursor) IGNORE(XCreateGC) IGNORE(XDefineCursor) IGNORE(XDisplayHeight)
IGNORE(XDisplayWidth) IGNORE(XDrawLine) IGNORE(XDrawLines) IGNORE(XDrawPoint) IGNORE(XDrawPoints)
IGNORE(XDrawRectangle) IGNORE(XFillRectangle) IGNORE(XFlush) IGNORE(XFreeColors) IGNORE(XFreeGC)
IGNORE(XFreePixmap) IGNORE(XGetDefault) IGNORE(XMoveWindow) IGNORE(XParseColor) IGNORE(XQueryColor)
IGNORE(XQueryColors) IGNORE(XSelectInput) IGNORE(XSetClassHint) IGNORE(XSetErrorHandler)
IGNORE(XSetIOErrorHandler) IGNORE(XSetStandardProperties) IGNORE(XSetWMHints)
IGNORE(XSetWMNormalHints) IGNORE(XSync) IGNORE(XUnmapWindow)
