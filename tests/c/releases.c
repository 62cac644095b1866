// Programs built against the first release's header, or against a later one, work with this library.

#include "scene.h"
#include <stddef.h>

// The sizes and alignments of release 1.0 on 64-bit platforms. They must never be edited.
typedef struct Layout {
    uint32_t size, alignment;
} Layout;

static const Layout COLUMNS = {56, 8}, CURVE = {64, 8}, DEFAULTS = {28, 4}, ENGINE_STATE = {20, 4}, FILTER = {40, 8},
                    SHAPE = {104, 8}, TWEEN_DESC = {200, 8}, TWEEN_STATE = {160, 8};

static void *blocks[8];
static int block_count;

// `count` zeroed structs, no better aligned than they must be, that end where valgrind sees an overrun.
static void *new_structs(Layout layout, uint32_t added_words, uint32_t count) {
    uint32_t size = layout.size + added_words * layout.alignment;
    char *block = blocks[block_count++] = calloc(1, layout.alignment + count * size);
    memcpy(block + layout.alignment, &size, sizeof size);
    return block + layout.alignment;
}

static void every_sized_struct_is_accepted(uint32_t added_words) {
    OxtEngine engine = new_engine();

    OxtDefaults *defaults = new_structs(DEFAULTS, added_words, 1);
    OK(oxt_engine_get_defaults(engine, defaults));
    defaults->channel = OXT_CHANNEL_LATE;
    OK(oxt_engine_set_defaults(engine, defaults));

    OxtShape *shape = new_structs(SHAPE, added_words, 1);
    OK(oxt_shape_init(OXT_SHAPE_PUNCH, shape, shape->size));
    OxtCurve *curve = new_structs(CURVE, added_words, 1);
    curve->kind = OXT_CURVE_STEPS;
    curve->count = 3;

    OxtTween made[2] = {0};
    // The descriptor has grown since, and a later one grows from what it is now.
    const Layout present_desc = {sizeof(OxtTweenDesc), TWEEN_DESC.alignment};
    OxtTweenDesc *desc = new_structs(added_words == 0 ? TWEEN_DESC : present_desc, added_words, 2);
    OK(oxt_tween_desc_init(engine, OXT_KIND_TWEENER, desc, desc->size));
    desc->shape = shape;
    desc->curve = curve;
    desc->id = 5;
    memcpy((char *)desc + desc->size, desc, desc->size);
    OK(oxt_tween_create(engine, desc, NULL));
    OK(oxt_tween_create_many(engine, desc, 2, made));

    OxtTweenState *tween_state = new_structs(TWEEN_STATE, added_words, 1);
    OK(oxt_tween_get_state(engine, made[1], tween_state));
    OxtEngineState *engine_state = new_structs(ENGINE_STATE, added_words, 1);
    OK(oxt_engine_get_state(engine, engine_state));
    OxtColumns *columns = new_structs(COLUMNS, added_words, 1);
    OK(oxt_engine_get_columns(engine, columns));
    CHECK(tween_state->channel == OXT_CHANNEL_LATE && engine_state->tween_count == 3 && columns->count == 3);

    uint32_t killed = 0;
    OxtFilter *filter = new_structs(FILTER, added_words, 1);
    filter->kind = OXT_FILTER_ID;
    filter->id = 5;
    OK(oxt_group_command(engine, filter, OXT_COMMAND_KILL, 0, 0, &killed));
    CHECK(killed == 3);

    OK(oxt_engine_destroy(engine));
    while (block_count > 0) free(blocks[--block_count]);
}

// What follows a first release's descriptor must not be taken for its value key and its clip.
static void a_descriptor_ends_where_it_says(void) {
    OxtEngine engine = new_engine();
    OxtTweenDesc desc;
    memset(&desc, 0xff, sizeof desc);
    OK(oxt_tween_desc_init(engine, OXT_KIND_TWEENER, &desc, offsetof(OxtTweenDesc, value_key)));
    CHECK(desc.size == TWEEN_DESC.size && desc.value_key == UINT64_MAX && desc.clip == UINT64_MAX);
    desc.duration = 1;
    desc.flags |= OXT_FLAG_OVERWRITE;
    create(engine, desc);
    OK(oxt_tween_create_many(engine, &desc, 1, NULL));
    advance(engine, 0.5f);
    CHECK(tween_count(engine) == 2);
    OK(oxt_engine_destroy(engine));
}

static void the_versions_agree(void) {
    char text[40];
    uint32_t number = oxt_version_number();
    snprintf(text, sizeof text, "%u.%u.%u", number / 1000000, number / 1000 % 1000, number % 1000);
    CHECK(number == OXT_VERSION_NUMBER && strcmp(text, oxt_version()) == 0);
}

int main(void) {
    the_versions_agree();
    if (sizeof(void *) == 8) {
        for (uint32_t added_words = 0; added_words < 4; added_words++) every_sized_struct_is_accepted(added_words);
        a_descriptor_ends_where_it_says();
    }
    return finish("releases");
}
