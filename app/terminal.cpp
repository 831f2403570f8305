#include "app/terminal.h"

#include <QFile>

#include <cstdio>

#ifdef Q_OS_WIN
#include <QStringDecoder>

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace app {
namespace {

#ifdef Q_OS_WIN
// A console reads bytes in its own code page, so it gets UTF-16.
class Console final : public QIODevice {
public:
    explicit Console(HANDLE handle) : m_handle(handle) { open(WriteOnly | Unbuffered); }

protected:
    qint64 readData(char*, qint64) override { return -1; }
    qint64 writeData(const char* bytes, qint64 size) override {
        constexpr qint64 most = 8192; // older consoles refuse much more at once
        for (qint64 at = 0; at < size; at += most) {
            const QString text = m_decode(QByteArrayView(bytes + at, std::min(most, size - at)));
            DWORD written = 0;
            if (!WriteConsoleW(m_handle, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr))
                return -1;
        }
        return size;
    }

private:
    HANDLE m_handle;
    QStringDecoder m_decode{QStringDecoder::Utf8};
};
#endif

bool printTo(std::FILE* stream, const std::function<void(QIODevice&)>& write) {
#ifdef Q_OS_WIN
    const HANDLE handle = GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(handle, &mode)) {
        Console console(handle);
        write(console);
        return true;
    }
    if (_fileno(stream) < 0) // after a double-click there is no stream
        return false;
    _setmode(_fileno(stream), _O_BINARY);
#endif
    QFile out;
    if (!out.open(stream, QIODevice::WriteOnly))
        return false;
    write(out);
    return out.flush() && std::ferror(stream) == 0;
}

} // namespace

void printError(const QString& line) {
    printTo(stderr, [&](QIODevice& out) { out.write(line.toUtf8() + '\n'); });
}

bool printOutput(const std::function<void(QIODevice&)>& write) {
    return printTo(stdout, write);
}

} // namespace app
