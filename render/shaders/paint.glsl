// What a point of a surface is like, before any light.
struct Paint {
    vec3 albedo;
    vec3 normal;
    float sky; // The share of it that the point sees.
    float roughness;
    float translucency;
};
