// Opens NumPy's .npy and PyTorch's .pt files of one tensor (docs/tensors.md).
#pragma once

#include "model/tensor.h"

#include <QString>

namespace importers {

// Reads the header only, and keeps no handle. `dumpDtype`, in any of dump.json's spellings, says what the raw
// bytes of a .npy file are if NumPy had no type for them.
model::OpenedTensor openTensor(const QString& path, std::string_view dumpDtype = {});

// By content. Also true of such files as openTensor() refuses with a reason: a cut one, a state dict.
bool isTensorFile(const QString& path);

} // namespace importers
