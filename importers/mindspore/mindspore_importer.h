// MindSpore's older profiler/ folder, in which the files of all ranks lie side by side.
#pragma once

#include "importers/importer.h"

namespace importers::mindspore {

class MindSporeImporter final : public Importer {
public:
    Claim claim(const Listing& listing) const override;
    QStringList companionsOf(const Source& source) const override;
    void read(const QStringList& paths, Capture& capture) const override;
};

} // namespace importers::mindspore
