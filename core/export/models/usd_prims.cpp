#include "core/export/models/usd_prims.h"

#include "core/base/text.h"
#include "core/formats/models/material_maps.h"

namespace coppice {
namespace {

void writeUsdTexture(const Material& material, MapKind kind, const Vec3& scale, const std::string& path,
                     UsdText& text) {
    const bool isColor = kind == MapKind::Color || kind == MapKind::Emission;
    text.open("Shader", nameOf(kind));
    text.line("uniform token info:id = \"UsdUVTexture\"");
    text.line("asset inputs:file = " + usdAsset(material.files.at(kind).name));
    text.line(fill("token inputs:sourceColorSpace = \"%1\"", {isColor ? "sRGB" : "raw"}));
    text.line(fill("float2 inputs:st.connect = <%1/uv.outputs:result>", {path}));
    for (const char* axis : {"S", "T"}) {
        text.line(fill("token inputs:wrap%1 = \"%2\"", {axis, material.tiles ? "repeat" : "clamp"}));
    }
    text.line("float4 inputs:scale = " +
              usdTuple({scale.r, scale.g, scale.b, kind == MapKind::Color ? material.opacity : 1}));
    if (kind == MapKind::Normal) {
        text.line("float4 inputs:bias = (-1, -1, -1, 0)");
    }
    for (const char* output : {"float3 outputs:rgb", "float outputs:r", "float outputs:g", "float outputs:a"}) {
        text.line(output);
    }
    text.close();
}

} // namespace

void writeUsdTriangles(const Mesh& mesh, UsdText& text) {
    text.line(fill("float3[] extent = [%1, %2]", {usdVector(mesh.bounds.low), usdVector(mesh.bounds.high)}));
    text.array("int[] faceVertexCounts", std::span(mesh.indices).first(mesh.triangles()),
               [](std::uint32_t) { return "3"; });
    text.array("int[] faceVertexIndices", mesh.indices, [](std::uint32_t index) { return std::to_string(index); });
    text.array("point3f[] points", mesh.vertices, [](const Vertex& vertex) { return usdVector(vertex.position); });
    text.line("uniform token subdivisionScheme = \"none\"");
}

void writeUsdMaterial(const Material& material, const Vec3& tint, const std::string& path, UsdText& text) {
    struct Input {
        MapKind kind;
        const char* declaration;
        const char* channels;
        Vec3 scale;
    };
    std::vector<Input> inputs{{MapKind::Color, "color3f inputs:diffuseColor", "rgb", tint},
                              {MapKind::Normal, "normal3f inputs:normal", "rgb", Vec3(2)},
                              {MapKind::Surface, "float inputs:roughness", "g", Vec3(1)},
                              {MapKind::Occlusion, "float inputs:occlusion", "r", Vec3(1)},
                              {MapKind::Emission, "color3f inputs:emissiveColor", "rgb", material.emission}};
    std::erase_if(inputs, [&](const Input& input) { return !material.files.contains(input.kind); });

    text.open("Material", path.substr(path.rfind('/') + 1));
    text.line(fill("token outputs:surface.connect = <%1/surface.outputs:surface>", {path}));
    text.open("Shader", "surface");
    text.line("uniform token info:id = \"UsdPreviewSurface\"");
    for (const Input& input : inputs) {
        text.line(
            fill("%1.connect = <%2/%3.outputs:%4>", {input.declaration, path, nameOf(input.kind), input.channels}));
    }
    if (!material.files.contains(MapKind::Surface)) {
        text.line("float inputs:roughness = 1");
    }
    if (!material.files.contains(MapKind::Emission)) {
        text.line("color3f inputs:emissiveColor = " + usdVector(material.emission));
    }
    if (material.isCutOut) {
        text.line(fill("float inputs:opacity.connect = <%1/color.outputs:a>", {path}));
        text.line("float inputs:opacityThreshold = 0.5");
        text.line("float inputs:ior = 1.25"); // Bent normals graze the view, where more would turn the crown grey.
    } else {
        text.line("float inputs:opacity = " + formatNumber(material.opacity));
    }
    text.line("token outputs:surface");
    text.close();
    text.open("Shader", "uv");
    text.line("uniform token info:id = \"UsdPrimvarReader_float2\"");
    text.line("string inputs:varname = \"st\"");
    text.line("float2 outputs:result");
    text.close();
    for (const Input& input : inputs) {
        writeUsdTexture(material, input.kind, input.scale, path, text);
    }
    text.close();
}

} // namespace coppice
