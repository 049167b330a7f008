#pragma once

#include <string>
#include <utility>
#include <variant>

namespace coppice {

/// An expected failure. The message is complete: it names the file, the place and the cause.
struct Error {
    enum class Kind { BadInput, Failure, Cancelled };

    Kind kind = Kind::Failure;
    std::string message;

    static Error badInput(std::string message) { return {Kind::BadInput, std::move(message)}; }
    static Error failure(std::string message) { return {Kind::Failure, std::move(message)}; }
    static Error cancelled() { return {Kind::Cancelled, {}}; }

    /// The same error with `place: ` in front.
    [[nodiscard]] Error at(const std::string& place) const { return {kind, place + ": " + message}; }
};

/// A value or the reason that there is none. Reading the wrong one is a bug, and throws.
template <class T>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : m_state(std::move(value)) {}
    Result(Error error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    [[nodiscard]] const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

/// Success is `{}`.
using Status = Result<std::monostate>;

} // namespace coppice
