// The members of an archive in order, through libarchive, going on after damage where the format allows it.
#pragma once

#include "importers/io/byte_stream.h"

#include <QFile>

#include <optional>
#include <stop_token>

struct archive;
struct archive_entry;

namespace importers {

// By content. A gzip file is one only if it holds a tar.
bool isArchive(const QString& path);

class ArchiveReader {
public:
    struct Member {
        enum class Kind { File, Folder, Link, Special, Unreadable };

        Kind kind = Kind::File; // Unreadable stands for a stretch of the archive, and has no name
        QString name;
        bool encrypted = false;
    };

    struct Block {
        std::string_view bytes; // valid until the next call
        qint64 offset = 0;      // a sparse file has gaps
    };

    ArchiveReader(const QString& path, std::stop_token stop);
    ~ArchiveReader();
    Q_DISABLE_COPY_MOVE(ArchiveReader)

    std::optional<Member> next();
    // Of the current member, until its end or damage.
    std::optional<Block> read();
    // What is wrong with the current member, as far as it has been read.
    const QString& damage() const { return m_damage; }
    // Reads on to gzip's checksum, the only one that a tar's content has. Returns what is wrong with the
    // file.
    QString finish();
    // The system failed to read the file, which says nothing about the next attempt.
    bool unreadable() const { return !m_gzip && !m_stream->damage().isEmpty(); }

private:
    void openAt(qint64 offset);
    bool resumeZip();
    qint64 position() const;
    QString lastError() const;
    Member memberOf(archive_entry* entry);
    std::optional<QString> nameInZipHeader();
    qint64 fill();
    qint64 seek(qint64 offset, int whence);

    std::stop_token m_stop;
    QFile m_file; // for looking at a zip's headers without moving the stream
    std::unique_ptr<ByteStream> m_stream;
    std::vector<char> m_buffer = std::vector<char>(256 << 10);
    archive* m_archive = nullptr;
    qint64 m_start = 0; // where libarchive's input begins
    bool m_gzip = false;
    bool m_zip = false;
    bool m_broken = false; // libarchive has given up
    QString m_damage;
};

} // namespace importers
