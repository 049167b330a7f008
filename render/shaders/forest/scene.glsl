// What every pass over a forest may read. render/scene/scene_uniforms.h has the same layouts.

#include "constants.glsl"

struct Prototype {
    float radius; // These two bound the mesh.
    float height;
    float growth; // The scale of those that are too far to be seen growing.
    float lean;
    float detail; // Multiplies its size on the screen, for the choice of its LOD.
    float burns;  // 0 for a rock.
    float impostor; // Its layer of their images. In a draft that may be a sibling's.
};

layout(set = 2, binding = 0) uniform Scene {
    mat4 shadowFromEye[4];
    vec4 shadowTexels; // Metres; 0 for a cascade that is not in use.
    vec3 eye;
    float pixelsPerRadian; // As LODs count them.
    vec2 terrainSize;
    float terrainSpacing;
    float apronHeight; // Of the land around the terrain.
    vec3 apronColor;
    float haze; // Its density, to a metre.
    float waterLevel;
    float shadowPixel; // As a share of one cascade.
    int groundCount;   // The leaf litter follows them.
    float leafLitter;
    vec4 grounds[256]; // The mean colour, and tiles to a metre.
    Prototype prototypes[256];
} scene;

layout(push_constant) uniform Pass {
    mat4 clipFromEye;
    vec2 sizes;   // The pixels between which a plant shows at this LOD.
    float texel;  // Of a shadow cascade, in metres.
    float meshes; // Plants of more texels than this cast their shadows as meshes.
    float scale;  // Of every instance.
    int prototype;
    float tintsAll;
    float exposure;
    int actor;
    float burn; // For impostors' views.
    int lod;
} pass;

// The cylinder of its impostor, which stands on its foot.
vec2 sizeOf(Prototype prototype) {
    return vec2(prototype.radius, prototype.height / 2);
}
