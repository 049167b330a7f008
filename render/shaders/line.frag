#version 450

layout(location = 0) in vec4 lineColor;
layout(location = 0) out vec4 color;

void main() {
    // Nothing is sorted, so a faint line leaves out that share of its pixels.
    if (fract(dot(floor(gl_FragCoord.xy), vec2(0.754878, 0.569840))) >= lineColor.a + 1e-3) {
        discard;
    }
    color = vec4(lineColor.rgb, 1);
}
