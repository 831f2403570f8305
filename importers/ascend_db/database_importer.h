// The SQLite export of Ascend's profilers: torch_npu's, MindSpore's and msprof's own.
#pragma once

#include "importers/importer.h"

namespace importers::ascend_db {

class DatabaseImporter final : public Importer {
public:
    Claim claim(const Listing& listing) const override;
    QStringList companionsOf(const Source& source) const override;
    void read(const QStringList& files, Capture& capture) const override;
};

} // namespace importers::ascend_db
