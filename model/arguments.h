// A slice's arguments stay in the file they came from and are read when someone asks.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace model {

struct Argument {
    std::string key;
    std::string value;

    bool operator==(const Argument&) const = default;
};

using Arguments = std::vector<Argument>;

// The source of a slice that has none.
constexpr std::uint64_t noArguments = ~std::uint64_t{0};

class ArgumentSource {
public:
    // Gets the index into `sources` and that slice's arguments. Returns false to stop.
    using Visit = std::function<bool(std::size_t, const Arguments&)>;

    virtual ~ArgumentSource() = default;

    // Reads the slices with these values of Slices::source; ascending order is fastest. May be called from
    // any thread. Returns why the reading failed, or an empty text.
    virtual std::string read(std::span<const std::uint64_t> sources, const Visit& visit) const = 0;
};

} // namespace model
