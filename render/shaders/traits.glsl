// The bits of `Vertex::traits` in core/model/mesh.h.

bool ridesTip(uint traits) {
    return (traits & 1u) != 0;
}

bool isWelded(uint traits) {
    return (traits & 4u) != 0;
}

float handednessOf(uint traits) {
    return (traits & 2u) != 0 ? -1 : 1;
}
