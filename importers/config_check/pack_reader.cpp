#include "importers/config_check/pack_reader.h"

#include "importers/config_check/pack_members.h"
#include "importers/io/archive_reader.h"
#include "importers/io/text_file.h"
#include "model/units.h"

#include <QSet>

namespace importers::config {
namespace {

class PackReading {
public:
    PackReading(const StageSource& source, model::Diagnostics& diagnostics, std::stop_token stop,
                bool onlyEnv)
        : m_source(source), m_diagnostics(diagnostics), m_stop(std::move(stop)), m_onlyEnv(onlyEnv) {}

    model::config::Pack read() && {
        m_pack.path = m_source.path.toStdString();
        const bool zipped = m_source.files.size() == 1 && isArchive(m_source.files.front());
        zipped ? readZip() : readFolder();
        if (m_budget.isSpent())
            lose({}, Messages::tr("The pack is larger than the %1 that are read of one, so its later members "
                                  "were left out. The first steps tell the most: record fewer.")
                         .arg(bytesText(PackBudget::mostBytes)));
        if (!m_repeated.isEmpty())
            say(model::Severity::Warning, m_repeated.front(),
                Messages::tr(
                    "The pack has this member more than once, because several runs wrote to one zip. "
                    "The last counts, as in msprobe, so steps of different runs may be mixed. Delete "
                    "the zip before each run."),
                m_repeated.size());
        if (!m_foreign.isEmpty())
            say(model::Severity::Note, m_foreign.front(),
                Messages::tr("This is no member of a configuration pack, and was passed over."),
                m_foreign.size());
        if (m_pack.isEmpty())
            say(model::Severity::Error, {}, Messages::tr("No member of this pack could be read."));
        return std::move(m_pack);
    }

private:
    static QString bytesText(std::size_t bytes) {
        return QString::fromStdString(model::formatBytes(static_cast<std::int64_t>(bytes)));
    }

    bool goesOn() const {
        return !m_stop.stop_requested() && !m_budget.isSpent() && !(m_onlyEnv && m_pack.env);
    }

    void say(model::Severity severity, const QString& member, const QString& message, std::int64_t count = 1,
             std::optional<std::uint64_t> position = {}) {
        const QString place = member.isEmpty() ? m_source.path : m_source.path + '/' + member;
        m_diagnostics.push_back(diagnostic(severity, place, message, position, count));
    }

    // Many members may be lost for one cause.
    void lose(const QString& member, const QString& message, std::optional<std::uint64_t> position = {}) {
        if (std::exchange(m_pack.incomplete, true) && m_diagnostics.back().message == message.toStdString())
            ++m_diagnostics.back().count;
        else
            say(model::Severity::Warning, member, message, 1, position);
    }

    std::optional<MemberName> wanted(const QString& name) {
        const std::optional<MemberName> known = memberNamed(name);
        if (!known && m_budget.spend(static_cast<std::size_t>(name.size()) + 1024))
            m_foreign << name;
        return known && (!m_onlyEnv || known->check == model::config::Check::Env) ? known : std::nullopt;
    }

    void take(const QString& member, const MemberName& name, std::string_view text, const QString& damage) {
        const bool large = text.size() > PackBudget::mostMemberBytes;
        if (large || !damage.isEmpty())
            m_budget.spend(text.size());
        const std::optional<MemberFault> fault =
            large               ? MemberFault{Messages::tr("it is larger than %1")
                                    .arg(bytesText(PackBudget::mostMemberBytes))}
            : !damage.isEmpty() ? MemberFault{Messages::tr("it cannot be read (%1)").arg(damage)}
                                : addMember(m_pack, name, text, m_budget);
        if (fault && !m_budget.isSpent())
            lose(member, Messages::tr("This member was left out because %1.").arg(fault->cause),
                 fault->position);
    }

    void readZip() {
        ArchiveReader archive(m_source.files.front(), m_stop);
        QSet<QString> seen;
        while (const std::optional<ArchiveReader::Member> member = goesOn() ? archive.next() : std::nullopt) {
            if (member->kind == ArchiveReader::Member::Kind::Unreadable)
                lose({}, Messages::tr("The zip is damaged or cut short (%1), so members may be missing.")
                             .arg(archive.damage()));
            const std::optional<MemberName> name =
                member->kind == ArchiveReader::Member::Kind::File ? wanted(member->name) : std::nullopt;
            if (!name)
                continue;
            if (seen.contains(member->name))
                m_repeated << member->name;
            seen.insert(member->name);
            std::string text;
            while (const auto block =
                       text.size() > PackBudget::mostMemberBytes ? std::nullopt : archive.read())
                text += block->bytes;
            take(member->name, *name, text, archive.damage());
        }
    }

    void readFolder() {
        for (const QString& path : m_source.files) {
            // The source's own path may be a place in an archive.
            QString member;
            for (int parts = 4; parts > 0 && !memberNamed(member); --parts)
                member = path.section('/', -parts);
            const std::optional<MemberName> name = goesOn() ? wanted(member) : std::nullopt;
            if (!name)
                continue;
            constexpr std::size_t usualBytes = 256 << 10;
            QString damage;
            std::string text = TextFile::head(path, usualBytes, &damage);
            if (text.size() + byteOrderMark.size() >= usualBytes)
                text = TextFile::head(path, PackBudget::mostMemberBytes + usualBytes, &damage);
            take(member, *name, text, damage);
        }
    }

    const StageSource& m_source;
    model::Diagnostics& m_diagnostics;
    std::stop_token m_stop;
    bool m_onlyEnv;
    model::config::Pack m_pack;
    PackBudget m_budget;
    QStringList m_repeated;
    QStringList m_foreign;
};

} // namespace

model::config::Pack readPack(const StageSource& source, model::Diagnostics& diagnostics,
                             const std::stop_token& stop) {
    return PackReading(source, diagnostics, stop, false).read();
}

bool isNpuPack(const StageSource& source) {
    model::Diagnostics unheard;
    return PackReading(source, unheard, {}, true).read().isNpu();
}

} // namespace importers::config
