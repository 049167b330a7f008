#pragma once

#include "core/forest/rules/rule_graph.h"

#include <span>

// Each type of node is declared once. Labels and help are looked up with `translate("coppice", text)`.

namespace coppice {

/// A number may be linked to a vector, and fills all of it. A vector may not be linked to a number.
enum class SocketType : std::uint8_t { Number, Vector };

struct Socket {
    const char* key;
    const char* label;
    SocketType type = SocketType::Number;
    bool takesMany = false;
    /// The keys of the settings that stand in while an input has no link: none, one, or a vector's x, y and z.
    std::vector<std::string> settings = {};
};

/// What a text setting names, so that an editor can offer choices.
enum class Named : std::uint8_t { Nothing, Layer, Plant, Class, Shape, Ground, MaskImage };

struct NodeSetting {
    ParameterInfo info; ///< A number, integer, boolean, choice, text or image.
    Named names = Named::Nothing;
    bool belongsToInput = false;
};

enum class NodeCategory : std::uint8_t { Terrain, Nearby, Pattern, Maths, Vectors, Output };
constexpr int nodeCategoryCount = 6;
const char* labelOf(NodeCategory category);

enum class NodeKind : std::uint8_t {
    Geometry,
    Position,
    Slope,
    Aspect,
    Curvature,
    Sunlight,
    Moisture,
    Water,
    RelativeHeight,
    Ground,
    ClosestProp,
    PropCount,
    ClosestVegetation,
    Distance,
    Random,
    Noise,
    Cells,
    PaintedMask,
    ImageMask,
    Mapping,
    SoftRange,
    Curve,
    Math,
    MultiMath,
    Constant,
    Combine,
    Components,
    VectorMath,
    Result,
};

// The options of the choices, in order.
enum class Interpolation : std::uint8_t { Constant, Linear, Bezier };
enum class MathOperator : std::uint8_t {
    Add,
    Subtract,
    Multiply,
    Divide,
    Minimum,
    Maximum,
    Average,
    Power,
    Sine,
    Cosine,
    Tangent,
    Arcsine,
    Arccosine,
    Arctangent,
    Exponential,
    Logarithm,
    Round,
    LessThan,
    GreaterThan,
    Equal,
    NotEqual,
};
enum class MultiOperator : std::uint8_t { Add, Multiply, Minimum, Maximum, Average };
enum class VectorOperator : std::uint8_t { Add, Subtract, Average, Cross, Normalize, Dot };

struct NodeType {
    NodeKind kind;
    NodeCategory category;
    const char* key;
    const char* label;
    const char* help;
    std::vector<Socket> inputs = {};
    std::vector<Socket> outputs = {};
    std::vector<NodeSetting> settings = {};
    bool hasCurve = false;

    /// These three are null for an unknown key.
    [[nodiscard]] const Socket* input(std::string_view name) const;
    [[nodiscard]] const Socket* output(std::string_view name) const;
    [[nodiscard]] const NodeSetting* setting(std::string_view name) const;
};

/// Category by category.
std::span<const NodeType> nodeTypes();
/// Null for an unknown key.
const NodeType* nodeTypeNamed(std::string_view key);
/// The node's type must be known, as it is in any graph that was read or edited.
const NodeType& typeOf(const RuleNode& node);

/// With each setting at its default, and its type's key for an id.
RuleNode makeNode(const NodeType& type);
/// Its label, or else its type's, translated.
std::string titleOf(const RuleNode& node);

/// The node's type must have the setting.
const Value& valueOf(const RuleNode& node, std::string_view key);

template <class T>
const T& settingOf(const RuleNode& node, std::string_view key) {
    return std::get<T>(valueOf(node, key));
}

} // namespace coppice
