// Finds the bytes of a ZIP file's members, to read them where they lie. libarchive does not tell that.
#pragma once

#include "importers/tensors/tensor_layout.h"

namespace importers {

struct ZipEntry {
    std::string name;
    bool stored = false; // neither compressed nor encrypted
    std::int64_t size = 0;
    std::int64_t header = 0; // the position of its local header
};

// These throw a TensorRefusal.
std::vector<ZipEntry> readZipDirectory(QFile& file);
// The member must be stored, and lie within the file.
std::int64_t startOfZipEntry(QFile& file, const ZipEntry& entry);
// From its local header, so also of a cut file.
std::string firstZipName(QFile& file);

} // namespace importers
