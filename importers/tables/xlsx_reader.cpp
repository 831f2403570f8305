#include "importers/tables/xlsx_reader.h"

#include "importers/io/archive_reader.h"
#include "importers/messages.h"

#include <QXmlStreamReader>

#include <cstring>

namespace importers {
namespace {

constexpr std::size_t mostSheetColumns = 16384;
constexpr std::size_t mostSharedBytes = std::size_t{1} << 30;

// XML cannot hold control characters, so a workbook spells them _x000D_.
QString withoutCellEscapes(QString text) {
    for (qsizetype at = text.indexOf(u"_x"); at >= 0 && at + 6 < text.size();
         at = text.indexOf(u"_x", at + 1)) {
        bool valid = false;
        const ushort code = QStringView(text).mid(at + 2, 4).toUShort(&valid, 16);
        if (valid && text[at + 6] == '_')
            text.replace(at, 7, QChar(code));
    }
    return text;
}

// The runs of a string, without its phonetic guide.
QString readStringRuns(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.hasError();) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.name() == u"r")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    return withoutCellEscapes(std::move(text));
}

bool skipToElement(QXmlStreamReader& xml, QStringView name) {
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == name)
            return true;
    }
    return false;
}

// "AB12" is in column 27.
std::size_t columnOfCell(QStringView reference, std::size_t otherwise) {
    std::size_t column = 0;
    for (const QChar letter : reference) {
        if (letter < 'A' || letter > 'Z' || column > mostSheetColumns)
            break;
        column = column * 26 + (letter.unicode() - 'A' + 1);
    }
    return column > 0 ? column - 1 : otherwise;
}

} // namespace

// One XML file of the workbook.
class XlsxReader::Part : public QIODevice {
public:
    Part(const QString& path, const QString& name, const std::stop_token& stop) : m_archive(path, stop) {
        std::optional<ArchiveReader::Member> member = m_archive.next();
        while (member && member->name != name)
            member = m_archive.next();
        m_ended = !member;
        QIODevice::open(ReadOnly | Unbuffered);
        xml.setDevice(this);
    }

    bool isSequential() const override { return true; }
    QString damage() const {
        return !m_archive.damage().isEmpty() ? m_archive.damage()
               : xml.hasError()              ? xml.errorString()
                                             : QString();
    }

    QXmlStreamReader xml;

protected:
    qint64 readData(char* out, qint64 room) override {
        while (m_block.empty() && !m_ended) {
            const std::optional<ArchiveReader::Block> block = m_archive.read();
            m_ended = !block;
            m_block = block ? block->bytes : std::string_view();
        }
        const std::size_t size = m_block.copy(out, static_cast<std::size_t>(room));
        m_block.remove_prefix(size);
        return static_cast<qint64>(size);
    }
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    ArchiveReader m_archive;
    std::string_view m_block;
    bool m_ended = false;
};

XlsxReader::XlsxReader(const QString& path, std::stop_token stop) : m_path(path), m_stop(std::move(stop)) {
    ArchiveReader archive(path, m_stop);
    while (const std::optional<ArchiveReader::Member> member = archive.next()) {
        const QString& name = member->name;
        if (member->kind == ArchiveReader::Member::Kind::Unreadable && m_damage.isEmpty())
            m_damage = Messages::tr("The workbook is damaged: %1.").arg(archive.damage());
        else if (name.startsWith("xl/worksheets/") && name.endsWith(".xml"))
            m_sheetNames << name;
        else if (name.compare("xl/sharedStrings.xml", Qt::CaseInsensitive) == 0)
            m_sharedPart = std::make_unique<Part>(path, name, m_stop);
    }
    // Writers number the files in the order of the tabs.
    std::ranges::sort(m_sheetNames, {}, [](const QString& name) { return std::pair(name.size(), name); });
}

XlsxReader::~XlsxReader() = default;

bool XlsxReader::nextSheet() {
    if (m_sheetNumber >= m_sheetNames.size())
        return false;
    m_sheet = std::make_unique<Part>(m_path, m_sheetNames[m_sheetNumber++], m_stop);
    m_rowNumber = 0;
    return true;
}

void XlsxReader::noteDamage(const QString& cause) {
    if (m_damage.isEmpty() && !m_stop.stop_requested())
        m_damage = Messages::tr("Sheet %1, row %2: the workbook is damaged (%3).")
                       .arg(QString::number(m_sheetNumber), QString::number(m_rowNumber), cause);
}

bool XlsxReader::nextRow() {
    while (m_sheet && skipToElement(m_sheet->xml, u"row")) {
        const qlonglong number = m_sheet->xml.attributes().value(QLatin1String("r")).toUInt();
        m_rowNumber = number > 0 ? number : m_rowNumber + 1;
        m_cells.clear();
        for (std::size_t column = 0; m_sheet->xml.readNextStartElement(); ++column)
            readCell(column);
        if (!m_cells.empty() && !m_sheet->xml.hasError())
            return true;
    }
    if (const QString cause = m_sheet ? m_sheet->damage() : QString(); !cause.isEmpty())
        noteDamage(cause);
    return false;
}

void XlsxReader::readCell(std::size_t& column) {
    QXmlStreamReader& xml = m_sheet->xml;
    bool shared = false;
    bool boolean = false;
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == u"r")
            column = columnOfCell(attribute.value(), column);
        shared = shared || (attribute.name() == u"t" && attribute.value() == u"s");
        boolean = boolean || (attribute.name() == u"t" && attribute.value() == u"b");
    }
    QString stored;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"v")
            stored = xml.readElementText();
        else if (xml.name() == u"is")
            stored = readStringRuns(xml);
        else
            xml.skipCurrentElement();
    }
    if (stored.isEmpty() || xml.hasError())
        return;
    if (column >= mostSheetColumns)
        return noteDamage(Messages::tr("a cell lies beyond the last column"));
    m_cells.resize(std::max(m_cells.size(), column + 1));
    m_cells[column] = shared           ? sharedString(stored)
                      : !boolean       ? stored.toStdString()
                      : stored == u"0" ? "FALSE"
                                       : "TRUE";
}

std::string XlsxReader::sharedString(const QString& index) {
    bool valid = false;
    const std::size_t wanted = index.toUInt(&valid);
    while (wanted + 1 >= m_sharedStarts.size() && m_sharedPart &&
           m_shared.size() + m_sharedStarts.size() * sizeof(std::size_t) < mostSharedBytes &&
           skipToElement(m_sharedPart->xml, u"si")) {
        const QString text = readStringRuns(m_sharedPart->xml);
        if (!m_sharedPart->xml.hasError())
            m_sharedStarts.push_back(m_shared.append(text.toStdString()).size());
    }
    if (const QString cause = m_sharedPart ? m_sharedPart->damage() : QString(); !cause.isEmpty())
        noteDamage(cause);
    if (valid && wanted + 1 < m_sharedStarts.size())
        return m_shared.substr(m_sharedStarts[wanted], m_sharedStarts[wanted + 1] - m_sharedStarts[wanted]);
    noteDamage(Messages::tr("the text of a cell is missing"));
    return {};
}

} // namespace importers
