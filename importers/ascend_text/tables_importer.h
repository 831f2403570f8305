// The CSV and JSON files of Ascend's text export. They complete a rank's timeline, or stand in for it.
#pragma once

#include "importers/importer.h"

namespace importers::ascend_text {

class TablesImporter final : public Importer {
public:
    Claim claim(const Listing& listing) const override;
    QStringList companionsOf(const Source& source) const override;
    void read(const QStringList& files, Capture& capture) const override;
};

} // namespace importers::ascend_text
