#pragma once

namespace model {

// Every QSaveFile ends here. Qt 6.4's commit() overlooks a failure to write what is still buffered, and on a
// full disk puts an empty file in the old one's place. After a failure, errorString() has the cause.
template <typename SaveFile>
bool commitWhole(SaveFile& file) {
    return file.error() == SaveFile::NoError && file.flush() && file.commit();
}

} // namespace model
