// The arguments of a rank whose slices come from several kinds of file. A slice's source says which in its
// highest bits.
#pragma once

#include "model/arguments.h"

#include <array>
#include <memory>

namespace importers {

class JoinedArguments final : public model::ArgumentSource {
public:
    enum Origin : std::uint8_t { Trace, Database };
    static constexpr int originShift = 61;
    static constexpr std::uint64_t mark(Origin origin) { return std::uint64_t{origin} << originShift; }

    void set(Origin origin, std::shared_ptr<const ArgumentSource> source) {
        m_origins[origin] = std::move(source);
    }

    std::string read(std::span<const std::uint64_t> sources, const Visit& visit) const override {
        bool wanted = true;
        for (std::size_t first = 0, end = 0; wanted && first < sources.size(); first = end) {
            const std::uint64_t origin = sources[first] >> originShift;
            std::vector<std::uint64_t> own;
            for (; end < sources.size() && sources[end] >> originShift == origin; ++end)
                own.push_back(sources[end] - (origin << originShift));
            if (origin >= m_origins.size() || !m_origins[origin])
                continue;
            std::string error =
                m_origins[origin]->read(own, [&](std::size_t index, const model::Arguments& arguments) {
                    return wanted = visit(first + index, arguments);
                });
            if (!error.empty())
                return error;
        }
        return {};
    }

private:
    std::array<std::shared_ptr<const ArgumentSource>, 2> m_origins;
};

} // namespace importers
