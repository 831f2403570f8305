#include "importers/io/archive_reader.h"

#include "importers/io/archive_names.h"
#include "importers/io/text_file.h"

#include <QtEndian>

#include <archive.h>
#include <archive_entry.h>

namespace importers {
namespace {

constexpr const char* zipHeaderMark = "PK\x03\x04";

// A tar may have no mark at all, so it is recognised by reading it.
bool hasArchiveMark(const std::string& head) {
    return head.starts_with(zipHeaderMark) || head.starts_with("PK\x05\x06") ||
           head.starts_with("7z\xBC\xAF") || head.starts_with("Rar!\x1A") ||
           (head.size() > 262 && head.compare(257, 5, "ustar") == 0);
}

} // namespace

bool isArchive(const QString& path) {
    const std::string head = TextFile::head(path, 512);
    if (hasArchiveMark(head))
        return true;
    if (head.find('\0') == std::string::npos)
        return false;
    const std::optional<ArchiveReader::Member> first = ArchiveReader(path, {}).next();
    return first && first->kind != ArchiveReader::Member::Kind::Unreadable;
}

// gzip goes through our own decoder: libarchive's checks no checksum, and drops the last data of a cut file.
ArchiveReader::ArchiveReader(const QString& path, std::stop_token stop)
    : m_stop(std::move(stop)), m_file(path), m_stream(TextFile(path).reopen()) {
    const QByteArray head = m_file.open(QIODevice::ReadOnly) ? m_file.read(4) : QByteArray();
    m_gzip = head.startsWith("\x1f\x8b");
    m_zip = head == zipHeaderMark;
    openAt(0);
}

ArchiveReader::~ArchiveReader() {
    archive_read_free(m_archive);
}

void ArchiveReader::openAt(qint64 offset) {
    archive_read_free(m_archive);
    m_archive = archive_read_new();
    if (!m_archive)
        throw std::bad_alloc();
    m_start = offset;
    m_stream->seek(static_cast<std::uint64_t>(offset));
    if (offset > 0) {
        archive_read_support_format_zip_streamable(m_archive);
    } else if (m_zip) {
        archive_read_support_format_zip(m_archive);
    } else {
        // Not "all": that takes some texts for archives, and starts other programs for rare compressions.
        for (const auto support : {archive_read_support_format_tar, archive_read_support_format_zip,
                                   archive_read_support_format_7zip, archive_read_support_format_rar,
                                   archive_read_support_format_rar5, archive_read_support_filter_bzip2,
                                   archive_read_support_filter_xz})
            support(m_archive);
        if (archive_libzstd_version())
            archive_read_support_filter_zstd(m_archive);
    }
    archive_read_set_callback_data(m_archive, this);
    archive_read_set_read_callback(m_archive, [](archive*, void* self, const void** bytes) -> la_ssize_t {
        auto* reader = static_cast<ArchiveReader*>(self);
        *bytes = reader->m_buffer.data();
        return reader->fill();
    });
    if (offset == 0 && !m_gzip)
        archive_read_set_seek_callback(m_archive, [](archive*, void* self, la_int64_t to, int whence) {
            return static_cast<la_int64_t>(static_cast<ArchiveReader*>(self)->seek(to, whence));
        });
    m_broken = false;
    m_damage = archive_read_open1(m_archive) < ARCHIVE_WARN ? lastError() : QString();
}

qint64 ArchiveReader::fill() {
    return m_stop.stop_requested() ? ARCHIVE_FATAL
                                   : static_cast<qint64>(m_stream->read(m_buffer.data(), m_buffer.size()));
}

qint64 ArchiveReader::seek(qint64 offset, int whence) {
    const qint64 size = m_file.size();
    const qint64 from = whence == SEEK_END   ? size
                        : whence == SEEK_CUR ? static_cast<qint64>(m_stream->filePosition())
                                             : 0;
    // Stopping at the end lets libarchive notice that a member it passes over is cut short.
    const qint64 target = from + std::clamp(offset, -from, std::max<qint64>(size - from, 0));
    m_stream->seek(static_cast<std::uint64_t>(target));
    return target;
}

qint64 ArchiveReader::position() const {
    return m_start + std::max<qint64>(archive_filter_bytes(m_archive, 0), 0);
}

QString ArchiveReader::lastError() const {
    const QString text = QString::fromUtf8(archive_error_string(m_archive)).trimmed();
    return text.isEmpty() ? Messages::tr("the data ends early") : text;
}

// A zip's members stand alone, so reading can start again at the next header.
bool ArchiveReader::resumeZip() {
    constexpr qint64 stride = 64 << 10;
    for (qint64 at = std::max(position(), m_start + 1);
         m_zip && at < m_file.size() && !m_stop.stop_requested() && m_file.seek(at); at += stride) {
        if (const qsizetype found = m_file.read(stride + 3).indexOf(zipHeaderMark); found >= 0) {
            openAt(at + found);
            return true;
        }
    }
    return false;
}

std::optional<ArchiveReader::Member> ArchiveReader::next() {
    if (m_stop.stop_requested() || (m_broken && !resumeZip()))
        return std::nullopt;
    const qint64 before = position();
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(m_archive, &entry);
    if (status == ARCHIVE_EOF)
        return std::nullopt;
    if (status == ARCHIVE_OK || status == ARCHIVE_WARN) { // the warnings are about encodings and owners
        m_damage.clear();
        return memberOf(entry);
    }
    m_broken = status == ARCHIVE_FATAL || position() == before;
    if (m_damage.isEmpty()) // the first cause is the telling one
        m_damage = lastError();
    return Member{Member::Kind::Unreadable};
}

// libarchive converts names through the process's locale, which can lose them, and does not tell whether the
// UTF-8 flag was set. The header that it has just read ends at the current position.
std::optional<QString> ArchiveReader::nameInZipHeader() {
    constexpr qsizetype fixedSize = 30;
    constexpr int utf8Flag = 1 << 11;
    const qint64 length = std::min<qint64>(position(), 4096);
    if (!m_zip || !m_file.seek(position() - length))
        return std::nullopt;
    const QByteArray bytes = m_file.read(length);
    for (qsizetype at = bytes.indexOf(zipHeaderMark); at >= 0 && at + fixedSize <= bytes.size();
         at = bytes.indexOf(zipHeaderMark, at + 1)) {
        const auto field = [&](int offset) { return qFromLittleEndian<quint16>(bytes.data() + at + offset); };
        const qsizetype nameSize = field(26);
        const qsizetype extraSize = field(28);
        if (at + fixedSize + nameSize + extraSize == bytes.size())
            return decodeMemberName(bytes.mid(at + fixedSize, nameSize), (field(6) & utf8Flag) == 0);
    }
    return std::nullopt;
}

ArchiveReader::Member ArchiveReader::memberOf(archive_entry* entry) {
    Member member{.encrypted = archive_entry_is_encrypted(entry) != 0};
    if (const std::optional<QString> name = nameInZipHeader())
        member.name = *name;
    else if (const char* bytes = archive_entry_pathname(entry))
        member.name = decodeMemberName(bytes, false);
    else if (const wchar_t* wide = archive_entry_pathname_w(entry))
        member.name = QString::fromWCharArray(wide);
    const auto type = archive_entry_filetype(entry);
    if (type == AE_IFLNK || archive_entry_hardlink(entry) || archive_entry_hardlink_w(entry))
        member.kind = Member::Kind::Link;
    else if (type == AE_IFDIR || member.name.endsWith('/') || member.name.endsWith('\\'))
        member.kind = Member::Kind::Folder;
    else if (type != AE_IFREG)
        member.kind = Member::Kind::Special;
    return member;
}

std::optional<ArchiveReader::Block> ArchiveReader::read() {
    if (!m_damage.isEmpty() || m_stop.stop_requested())
        return std::nullopt;
    const void* bytes = nullptr;
    std::size_t size = 0;
    la_int64_t offset = 0;
    const int status = archive_read_data_block(m_archive, &bytes, &size, &offset);
    if (status < ARCHIVE_OK)
        m_damage = lastError();
    // A wrong checksum comes together with the last block.
    if (status == ARCHIVE_EOF || status == ARCHIVE_FATAL || (status != ARCHIVE_OK && !bytes))
        return std::nullopt;
    return Block{{static_cast<const char*>(bytes), bytes ? size : 0}, offset};
}

QString ArchiveReader::finish() {
    for (bool more = m_gzip; more;)
        more = fill() > 0;
    return m_stream->damage();
}

} // namespace importers
