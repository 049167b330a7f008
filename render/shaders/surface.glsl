// The inputs that wood and foliage share.

#include "frame.glsl"
#include "lighting.glsl"
#include "material.glsl"

layout(location = 0) in vec2 uv;
layout(location = 2) in vec3 vertexNormal;
layout(location = 3) in vec4 vertexTangent; // With its handedness.
layout(location = 4) centroid in vec4 tintAndSky;
layout(location = 5) in float radius;
layout(location = 6) flat in float ownNumber; // Wood: the radius at the triangle's first corner. A card: its random number.

vec3 mappedNormal(vec3 normal, vec3 texel) {
    vec3 local = texel * 2 - 1;
    return normalize(vertexTangent.xyz * local.x + cross(normal, vertexTangent.xyz) * (vertexTangent.w * local.y) + normal * local.z);
}
