#include "importers/io/archive_unpacking.h"

#include "importers/io/archive_names.h"
#include "importers/io/archive_reader.h"
#include "importers/messages.h"

#include <QStorageInfo>

namespace importers {
namespace {

class ArchiveUnpacker {
public:
    ArchiveUnpacker(const QString& archive, const QString& folder, qint64 spareBytes, std::stop_token stop)
        : m_reader(archive, std::move(stop)), m_folder(folder), m_disk(folder), m_spareBytes(spareBytes) {}

    Unpacking run() {
        QString last;
        bool inDamage = false; // which is told once, however many headers it spoils
        while (m_result.failure.isEmpty()) {
            const std::optional<Member> member = m_reader.next();
            if (!member)
                break;
            if (member->kind != Member::Kind::Unreadable) {
                last = member->name;
                take(*member);
            } else if (!inDamage) {
                note(Problem::Stretch, last, m_reader.damage());
            }
            inDamage = !m_reader.damage().isEmpty();
        }
        const QString damage = m_result.failure.isEmpty() ? m_reader.finish() : QString();
        if (!damage.isEmpty() && m_reader.unreadable())
            m_result.failure = damage;
        else if (!damage.isEmpty())
            note(Problem::File, {}, damage);
        return std::move(m_result);
    }

private:
    using Member = ArchiveReader::Member;
    using Problem = ArchiveProblem::Kind;

    void take(const Member& member) {
        constexpr qint64 entryBytes = 4096; // what even an empty file or folder costs
        const MemberPath path = memberPathOf(member.name);
        if (path.verdict != MemberPath::Verdict::Safe)
            return note(path.verdict == MemberPath::Verdict::Outside ? Problem::Outside : Problem::Reserved,
                        member.name);
        if (isMacLitter(path.parts) || !makeRoom(entryBytes))
            return;
        // No link is ever made, so no later member can be led out of the folder by one.
        if (member.kind == Member::Kind::Link || member.kind == Member::Kind::Special)
            return note(member.kind == Member::Kind::Link ? Problem::Link : Problem::Special, member.name);
        const bool isFolder = member.kind == Member::Kind::Folder;
        if (!isFolder && path.parts.isEmpty())
            return note(Problem::Unwritable, member.name, Messages::tr("its name cannot be read"));
        const QString folder = (isFolder ? path.parts : path.parts.first(path.parts.size() - 1)).join('/');
        if (!QDir().mkpath(m_folder + '/' + folder))
            return note(Problem::Unwritable, member.name, Messages::tr("its folder cannot be made"));
        if (isFolder || isRawCaptureFile(path.parts))
            return;
        if (member.encrypted)
            return note(Problem::Encrypted, member.name);
        write(member.name, path.parts.join('/'));
    }

    void write(const QString& member, const QString& path) {
        QFile file(m_folder + '/' + path);
        const bool twice = file.exists();
        if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
            return note(Problem::Unwritable, member, file.errorString());
        if (twice)
            note(Problem::Twice, member);
        while (const std::optional<ArchiveReader::Block> block = m_reader.read()) {
            const auto size = static_cast<qint64>(block->bytes.size());
            if (size == 0)
                continue;
            if (!makeRoom(std::max<qint64>(block->offset - file.pos(), 0)) || !makeRoom(size))
                return;
            if (!file.seek(block->offset) || file.write(block->bytes.data(), size) != size) {
                m_result.failure =
                    Messages::tr("%1 cannot be unpacked into %2: %3.")
                        .arg(member, QDir::toNativeSeparators(m_disk.rootPath()), file.errorString());
                return;
            }
        }
        m_result.files[path] = file.size();
        if (!m_reader.damage().isEmpty())
            note(Problem::Member, member, m_reader.damage());
    }

    // The sizes that an archive states may be missing or false, and others write to the disk too, so it is
    // asked again every few megabytes.
    bool makeRoom(qint64 bytes) {
        constexpr qint64 stride = 32 << 20;
        if (bytes > m_room) {
            m_disk.refresh();
            const bool known = m_disk.isValid() && m_disk.bytesTotal() > 0;
            const qint64 room = known ? m_disk.bytesAvailable() - m_spareBytes : stride;
            if (bytes > room) {
                m_result.failure =
                    Messages::tr(
                        "The archive was not unpacked, because the disk of %1 would be full. Make room "
                        "there, or unpack it elsewhere and open the folder.")
                        .arg(QDir::toNativeSeparators(QFileInfo(QFileInfo(m_folder).path()).path()));
                return false;
            }
            m_room = std::min(room, std::max(bytes, stride));
        }
        m_room -= bytes;
        return true;
    }

    // After the first few of a kind, the rest are only counted.
    void note(Problem kind, const QString& member, const QString& detail = {}) {
        constexpr std::size_t mostOfAKind = 10;
        std::vector<std::size_t>& told = m_told[kind];
        if (told.size() == mostOfAKind) {
            ++m_result.problems[told.back()].count;
            return;
        }
        told.push_back(m_result.problems.size());
        m_result.problems.push_back({kind, member, detail});
    }

    ArchiveReader m_reader;
    QString m_folder;
    QStorageInfo m_disk;
    qint64 m_spareBytes;
    qint64 m_room = 0;
    std::map<Problem, std::vector<std::size_t>> m_told;
    Unpacking m_result;
};

QString wordsOf(const ArchiveProblem& problem) {
    using enum ArchiveProblem::Kind;
    const QString& member = problem.member;
    switch (problem.kind) {
    case Outside: return Messages::tr("%1 was left out: its path leads outside the archive.").arg(member);
    case Reserved:
        return Messages::tr("%1 was left out: Windows reserves that name for a device.").arg(member);
    case Link:
        return Messages::tr("%1 was left out: it is a link. Pack the file that it leads to.").arg(member);
    case Special: return Messages::tr("%1 was left out: it is a device or a pipe.").arg(member);
    case Encrypted:
        return Messages::tr("%1 was left out: it is encrypted. Unpack the archive with its password and open "
                            "the folder.")
            .arg(member);
    case Twice: return Messages::tr("%1 is in the archive twice. The later one is used.").arg(member);
    case Unwritable: return Messages::tr("%1 was left out: %2.").arg(member, problem.detail);
    case Member:
        return Messages::tr("%1 is damaged or cut short (%2). What could be read of it is used.")
            .arg(member, problem.detail);
    case Stretch:
        return member.isEmpty()
                   ? Messages::tr("The start of the archive cannot be read (%1).").arg(problem.detail)
                   : Messages::tr("The archive is damaged or cut short after %1 (%2). Files may be missing.")
                         .arg(member, problem.detail);
    case File: break;
    }
    return problem.detail;
}

} // namespace

model::Diagnostic ArchiveProblem::warning(const QString& archive) const {
    return diagnostic(model::Severity::Warning, archive, wordsOf(*this), {}, count);
}

Unpacking unpackArchive(const QString& archive, const QString& folder, qint64 spareBytes,
                        const std::stop_token& stop) {
    return ArchiveUnpacker(archive, folder, spareBytes, stop).run();
}

} // namespace importers
