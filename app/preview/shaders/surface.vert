// materials.cpp puts the version and the defines in front. Qt3D chooses the names of the inputs and matrices.

in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexTangent;
in vec2 vertexTexCoord;
in vec4 vertexColor;

uniform mat4 modelMatrix;
uniform mat3 modelNormalMatrix;
uniform mat4 modelViewProjection;

out vec3 position;
out vec3 normal;
out vec4 tangent;
out vec2 uv;
out vec4 tint;

void main() {
    position = (modelMatrix * vec4(vertexPosition, 1.0)).xyz;
    normal = modelNormalMatrix * vertexNormal;
    tangent = vec4(mat3(modelMatrix) * vertexTangent.xyz, vertexTangent.w);
    uv = vertexTexCoord;
#ifdef VERTEX_COLOR
    tint = vertexColor;
#else
    tint = vec4(1.0);
#endif
    gl_Position = modelViewProjection * vec4(vertexPosition, 1.0);
}
