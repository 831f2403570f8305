// Reads a slice's arguments back from its trace file.
#pragma once

#include "importers/io/text_file.h"
#include "model/arguments.h"

namespace importers::trace {

class TraceArguments final : public model::ArgumentSource {
public:
    explicit TraceArguments(std::vector<TextFile> files) : m_files(std::move(files)) {}

    std::string read(std::span<const std::uint64_t> sources, const Visit& visit) const override;

private:
    std::vector<TextFile> m_files;
};

} // namespace importers::trace
