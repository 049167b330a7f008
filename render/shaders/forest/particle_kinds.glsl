// The values of `Particle::Kind` in core/play/play_scene.h.
const uint flameKind = 0;
const uint smokeKind = 1;
const uint dustKind = 2;
const uint sprayKind = 3;
const uint chipKind = 4;
const uint rainKind = 5;
