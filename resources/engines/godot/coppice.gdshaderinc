// What the three Coppice shaders share. Keep it beside them.

@RULES@
@LIFE@
// No uniform may have the name of a variable in the rules, for Godot would read it in that one's place.
#ifdef COPPICE_IMPOSTOR
// Neighbouring pixels read different views, and an anisotropic filter may blur all that lies between them.
uniform sampler2D color_map : source_color, filter_linear_mipmap;
uniform sampler2D normal_map : hint_normal, filter_linear_mipmap;
#else
uniform sampler2D color_map : source_color, filter_linear_mipmap_anisotropic;
uniform sampler2D normal_map : hint_normal, filter_linear_mipmap_anisotropic;
#endif
uniform sampler2D roughness_map : hint_default_white, filter_linear_mipmap;
uniform sampler2D occlusion_map : hint_default_white, filter_linear_mipmap;
uniform sampler2D emission_map : source_color, hint_default_white, filter_linear_mipmap;
uniform sampler2D year_map : hint_default_white, filter_linear_mipmap;
uniform vec4 response = vec4(1.0);
uniform vec4 early_color;
uniform vec4 late_color;
uniform vec4 young_color;
uniform vec4 stem_color;
uniform vec4 blossom_color;
uniform vec4 glow;
uniform vec4 sheet = vec4(1.0, 1.0, 0.0, 0.0);

// coppice_weather.gd sets these on every material.
uniform vec4 weather_breeze = vec4(0.2, 90.0, 0.4, 0.5);
uniform vec4 weather_timing = vec4(0.0, 0.0, 12.0, 0.0);
uniform vec4 weather_calendar = vec4(0.46, 0.0, 0.0, 0.0);
uniform vec4 bodies[16]; // Each with its trail after it.
uniform vec4 shakes[16]; // Each with its swing.
uniform ivec2 stirrings; // How many there are of the two.
uniform vec4 seen_point;

// A forest sets these. Its instances' alpha is the sky that their feet see. Their custom data is what their tint takes away, and the distance at which their last LOD
// takes over. That is from `lod_eye`, for which its script has chosen the finer ones.
uniform vec4 own_physique = vec4(5.0, 0.5, 0.0, 0.0);
uniform vec3 lod_eye;
uniform float lod_reach;
uniform float lod_casts_from = 1.0; // The share of that distance from which the last LOD casts the shadows of the finer ones.

varying vec4 own_tint; // And the sky that other crowns leave it.

#ifdef COPPICE_IMPOSTOR
varying vec4 billboard;
varying flat vec3 own_eye;
varying flat vec2 own_size;
varying flat mat3 world_from_tree; // MODEL_MATRIX lacks an instance's own part in fragment().
#else
varying vec3 card_facts;
#endif

vec3 in_tree(vec3 v, mat4 from_tree) {
    return (vec4(v, 0.0) * from_tree).xyz / length(from_tree[0].xyz);
}

#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
// This renderer looks up the sun's shadow on the billboard, deep in the crown, and not at LIGHT_VERTEX.
#define SHADOW_SETBACK 3.5

// It gives and takes colours in sRGB, but tints and seasons are linear. A plain gamma would tint dark leaves too little.
vec4 decoded(vec4 color) {
    return vec4(pow((color.rgb + 0.055) / 1.055, vec3(2.4)), color.a);
}

vec3 encoded(vec3 color) {
    return max(1.055 * pow(max(color, 0.0), vec3(1.0 / 2.4)) - 0.055, 0.0);
}
#else
#define SHADOW_SETBACK 1.0

vec4 decoded(vec4 color) {
    return color;
}

vec3 encoded(vec3 color) {
    return max(color, 0.0);
}
#endif

Species own_species() {
    return speciesOf(early_color, late_color, young_color, stem_color, blossom_color);
}

void vertex() {
    // Godot imports TEXCOORD_1 as UV2, packs the next two sets into CUSTOM0, and those after them into CUSTOM1.
    vec4 weights = vec4(sheet.z > 0.5 ? CUSTOM1.xy : UV2, CUSTOM0.xy);
    float lean = CUSTOM0.z;
#ifdef COPPICE_IMPOSTOR
    // Its billboard opens toward the eye, and its crossed cards shrink to nothing. In a shadow pass the eye is the light.
    bool is_orthographic = PROJECTION_MATRIX[2][3] == 0.0;
    vec3 middle = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    own_eye = normalize(in_tree(is_orthographic ? INV_VIEW_MATRIX[2].xyz : INV_VIEW_MATRIX[3].xyz - middle, MODEL_MATRIX));
    own_size = weights.xy;
    world_from_tree = mat3(MODEL_MATRIX);
    billboard = billboardPlace(UV, sheet.xy);
    float shown = step(NORMAL.y, -0.5);
    VERTEX += billboardOffset(own_eye, billboard.xy, own_size);
    NORMAL = own_eye;
    weights = vec4(0.0);
    lean = 0.5 - 0.5 * billboard.y;
#else
    float shown = presence(own_species(), weather_calendar, weights.w);
    card_facts = vec3(weights.w, normalize((MODEL_MATRIX * vec4(NORMAL, 0.0)).xyz).y, CUSTOM0.w);
#endif
    vec3 foot = MODEL_MATRIX[3].xyz;
    float size = length(MODEL_MATRIX[0].xyz);
    if (lod_reach > 0.0) {
        shown *= step(INSTANCE_CUSTOM.a * (IN_SHADOW_PASS ? lod_casts_from : 1.0) - 0.002, distance(foot, lod_eye)) * step(distance(foot, lod_eye), lod_reach * size);
    }
    float height = size * (own_physique.z > 0.0 ? own_physique.z : VERTEX.y / max(lean, 0.02));
    own_tint = vec4(1.0 - INSTANCE_CUSTOM.rgb, mix(COLOR.a, 1.0, lean * lean * smoothstep(3.0, 12.0, height)));
#ifndef COPPICE_IMPOSTOR
    float pixel = 2.0 * (PROJECTION_MATRIX * MODELVIEW_MATRIX * vec4(VERTEX, 1.0)).w / abs(PROJECTION_MATRIX[1][1] * VIEWPORT_SIZE.y);
    VERTEX += NORMAL * (IN_SHADOW_PASS ? 0.0 : limbSwelling(max(pixel, 0.0) / size, height / size, weights));
#endif
    vec3 stir = vec3(0.0);
    for (int i = 0; i < stirrings.x; i++) {
        stir.xy += pushedBy(bodies[2 * i], bodies[2 * i + 1], foot, height, own_physique);
    }
    for (int i = 0; i < stirrings.y; i++) {
        stir += shakenBy(shakes[2 * i], shakes[2 * i + 1], foot, height);
    }
    stir *= step(0.0001, response.x); // Rocks, houses and what has been felled stand still.
    vec2 answer = windAnswer(own_physique.x, own_physique.y);
    float heading = radians(weather_breeze.y);
    VERTEX = swayed(weather_breeze, weather_timing, response * vec4(answer.x, 1.0, 1.0, answer.y),
                    in_tree(vec3(sin(heading), 0.0, cos(heading)), MODEL_MATRIX), in_tree(foot, MODEL_MATRIX), VERTEX, weights, lean);
    VERTEX = shown * stirred(VERTEX, in_tree(vec3(stir.x, 0.0, stir.y), MODEL_MATRIX), min(stir.z, 2.0), weather_timing.w, weights, lean);
}

void fragment() {
    if (seen_point.w > 0.0 && !IN_SHADOW_PASS && seenThrough(seen_point, INV_VIEW_MATRIX[3].xyz, (INV_VIEW_MATRIX * vec4(VERTEX, 1.0)).xyz) > pixelChance(FRAGCOORD.xy, 1.0)) {
        discard;
    }
    Species species = own_species();
#ifdef COPPICE_IMPOSTOR
    vec2 footprints = fwidth(billboard.xy);
    float footprint = min(footprints.x, footprints.y);
    vec3 offset = billboardOffset(own_eye, billboard.xy, own_size);
    vec2 cell = impostorCell(own_eye, impostorChance(billboard.xy, footprint));
    vec4 ray = impostorRay(own_eye, offset, cell, own_size);
    vec2 tile = round(billboard.zw);
    vec2 uv = (tile + impostorUvAt(cell, ray, 0.5)) / sheet.xy;
    float depth = depthInSeason(species, weather_calendar, textureLod(normal_map, uv, 1.0).a, textureLod(year_map, uv, 2.0).a);
    uv = (tile + impostorUvAt(cell, ray, depth)) / sheet.xy;
    float mip = log2(0.5 * footprint * float(textureSize(color_map, 0).x) / (sheet.x * impostorViewsAcross())) - 0.35;
    vec4 relief = textureLod(normal_map, uv, mip - 1.0);
    vec4 year = textureLod(year_map, uv, mip);
    Texel texel = texelOf(decoded(textureLod(color_map, uv, mip)), relief, textureLod(roughness_map, uv, mip - 1.0), 1.0);
    texel = weathered(texel, year, COLOR.rgb * ownShade(own_tint.rgb, own_physique, texel.translucency), species, weather_calendar, vec4(0.0, impostorNormal(cell, texel.normal).y, 0.45, mip), 3.0 * billboard.xy, 3.0 * footprint);

    // It is lit, and casts its shadow, from where the texel was on the plant.
    mat3 view_from_tree = mat3(VIEW_MATRIX) * world_from_tree;
    float lift = impostorLift(own_eye, offset, cell, own_size, depthInSeason(species, weather_calendar, relief.a, year.a));
    NORMAL = normalize(view_from_tree * impostorNormal(cell, texel.normal));
    AO = own_tint.a;
    LIGHT_VERTEX = VERTEX + view_from_tree * (own_eye * lift);
    vec4 clip = PROJECTION_MATRIX * vec4(VERTEX + view_from_tree * (own_eye * (lift - (IN_SHADOW_PASS ? SHADOW_SETBACK * impostorShadowBias(own_size) : 0.0))), 1.0);
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
    DEPTH = 0.5 + 0.5 * clip.z / clip.w;
#else
    // Forward+ draws only where this equals the prepass's depth, whose last bits another pipeline may round otherwise.
    DEPTH = IN_SHADOW_PASS ? clip.z / clip.w : uintBitsToFloat(floatBitsToUint(clip.z / clip.w) & 0xFFFFF800u);
#endif
#else
    vec2 texels = fwidth(UV * vec2(textureSize(color_map, 0)));
    Texel texel = texelOf(decoded(texture(color_map, UV)), texture(normal_map, UV), texture(roughness_map, UV), 0.0);
    texel = weathered(texel, texture(year_map, UV), COLOR.rgb * ownShade(own_tint.rgb, own_physique, texel.translucency), species, weather_calendar, vec4(card_facts, log2(min(texels.x, texels.y) + 0.01)), 2.0 * UV, length(fwidth(UV)));
    texel.alpha *= keptOnSheet(IN_SHADOW_PASS ? 0.0 : edgeFadeOf(sheet.w), VERTEX, dFdx(VERTEX), dFdy(VERTEX), UV, fwidth(UV));
    NORMAL_MAP = 0.5 + 0.5 * texel.normal;
    AO = texture(occlusion_map, UV).r * own_tint.a;
    EMISSION = encoded(glow.rgb * decoded(texture(emission_map, UV)).rgb);
    // Godot flips the normal on back faces, but a card's is bent out of the crown and must stay so.
    NORMAL = FRONT_FACING || sheet.w < 0.5 ? NORMAL : -NORMAL;
#endif
    ALBEDO = encoded(texel.color);
    ROUGHNESS = texel.roughness;
    SPECULAR = mix(0.5, 0.18, leafShare(texel.translucency)); // Bent normals graze the view, where the sky would turn them grey.
#ifdef COPPICE_CUT_OUT
    ALPHA = texel.alpha;
    ALPHA_SCISSOR_THRESHOLD = 0.5;
    BACKLIGHT = lightThrough(texel, glow.w);
#endif
}
