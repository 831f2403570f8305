// Chrome trace-event JSON, as Ascend's profilers and PyTorch's Kineto write it.
#pragma once

#include "importers/importer.h"

namespace importers::trace {

class TraceImporter final : public Importer {
public:
    // Tests choose a small block size; 0 is the default.
    explicit TraceImporter(std::size_t blockBytes = 0) : m_blockBytes(blockBytes) {}

    Claim claim(const Listing& listing) const override;
    void read(const QStringList& paths, Capture& capture) const override;

private:
    std::size_t m_blockBytes;
};

} // namespace importers::trace
