#version 450

layout(location = 0) out vec4 color;

// Layers add up from red through yellow to white: red is full at 10 layers, green at 28 and blue at 64.
void main() {
    color = vec4(vec3(26, 9, 4) / 255, 1);
}
