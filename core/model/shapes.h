#pragma once

#include "core/model/mesh.h"

// Plain shapes, centred on the origin. Their vertices come in the order of three.js r146, on which the petals of
// imported plants depend.

namespace coppice {

/// A stretch of a circle, in radians.
struct Sweep {
    float start = 0;
    float length = fullTurn;
};

struct Cylinder {
    float topRadius;
    float bottomRadius;
    float height;
    bool isOpen = false;
};

/// `faces` counts those around and those along.
Mesh cylinderMesh(const Cylinder& cylinder, glm::ivec2 faces, Sweep around = {});
Mesh sphereMesh(float radius, glm::ivec2 faces, Sweep around = {}, Sweep down = {0, pi});
/// About the Z axis.
Mesh torusMesh(float radius, float tube, glm::ivec2 faces, float arc = fullTurn);
/// Each point of `outline` is a radius and a height. Its vertices run up one side after another.
Mesh latheMesh(std::span<const Vec2> outline, int sides, Sweep around = {});
/// It faces +Z.
Mesh discMesh(float radius, int sides, Sweep around = {});
Mesh icosahedronMesh(float radius, int detail);

/// A grid whose vertices run along its rows. Its front is toward one who sees u go right and v down. Triangles with no
/// area are left out.
Mesh gridMesh(glm::ivec2 faces, const std::function<Vertex(float u, float v)>& vertexAt);

/// From the triangles. Vertices that share a place and about a normal go on sharing one, so that seams stay unseen and
/// rims sharp.
void smoothNormals(Mesh& mesh);
/// With three vertices of its own for each triangle, which have that triangle's normal.
Mesh faceted(const Mesh& smooth);
/// Whether it is as `faceted` leaves it.
bool isFaceted(const Mesh& mesh);
/// From the texture coordinates.
void fitTangents(Mesh& mesh);

} // namespace coppice
