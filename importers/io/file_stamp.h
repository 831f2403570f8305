// A file as it was when it was opened, to tell later whether it is still the same.
#pragma once

#include "importers/messages.h"

#include <QDateTime>

namespace importers {

class FileStamp {
public:
    explicit FileStamp(const QString& path) : FileStamp(path, QFileInfo(path)) {}

    const QString& path() const { return m_path; }
    bool changed() const { return FileStamp(m_path) != *this; }
    std::string whyArgumentsAreGone() const {
        return Messages::tr(
                   "The arguments cannot be read: %1 is damaged, has changed or is gone since it was opened.")
            .arg(QDir::toNativeSeparators(m_path))
            .toStdString();
    }
    bool operator==(const FileStamp&) const = default;

private:
    FileStamp(QString path, const QFileInfo& info)
        : m_path(std::move(path)), m_size(info.size()), m_modified(info.lastModified().toUTC()) {}

    QString m_path;
    qint64 m_size;
    QDateTime m_modified;
};

} // namespace importers
