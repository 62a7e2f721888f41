#include "core/io/input/input_file.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/io/input/steady_file.h"

#include <QFileInfo>

#include <simdjson.h>

#include <string_view>

namespace lw::io {
namespace {

constexpr qint64 pieceBytes = 64 * 1024;

Error tooLarge(const QString& path) {
    return {{path},
            Tr::tr("is larger than the limit of %1 MiB. Split it into several files.")
                .arg(limits::fileBytes / limits::mebibyte)};
}

} // namespace

std::unique_ptr<QFile> openFile(const QString& path) {
    const QFileInfo info(path);
    if (info.isDir()) {
        throw Error({path}, Tr::tr("is a folder. Choose a file in it."));
    }
    auto file = std::make_unique<SteadyFile>(path);
    if (!file->open(QIODevice::ReadOnly)) {
        throw Error({path}, Tr::tr("cannot be read: %1").arg(file->errorString()));
    }
    if (file->size() > limits::fileBytes) {
        throw tooLarge(path);
    }
    if (file->peek(1).isEmpty()) {
        throw Error({path}, Tr::tr("is empty. Export or download it again."));
    }
    return file;
}

Parameter encodingOption() {
    return {.key = keys::encoding,
            .label = Tr::tr("Encoding"),
            .help = Tr::tr("The character encoding of a CSV or JSON file, such as windows-1252. It is ignored if the "
                           "file starts with a byte-order mark."),
            .byDefault = "UTF-8"};
}

TextReader::TextReader(QFile& file, const QVariantMap& options) : m_file(file) {
    const auto marked = QStringConverter::encodingForData(file.peek(4));
    m_encoding = marked ? QByteArray(QStringConverter::nameForEncoding(*marked))
                        : encodingOption().valueIn(options).toByteArray();
    m_decoder = QStringDecoder(m_encoding.constData());
    if (!m_decoder.isValid()) {
        throw Error(Tr::tr("The encoding \"%1\" is unknown. Use a name such as UTF-8, windows-1252 or Shift_JIS.")
                        .arg(QString::fromUtf8(m_encoding)));
    }
    m_isValidUtf8 = QStringConverter::encodingForName(m_encoding.constData()) == QStringConverter::Utf8;
    if (marked == QStringConverter::Utf8) {
        m_bytesRead = file.read(3).size();
    }
}

std::optional<QByteArrayView> TextReader::next(qint64 bytes) {
    if (m_hasEnded) {
        return std::nullopt;
    }
    readPiece(bytes);
    m_hasEnded = m_piece.isEmpty();
    if (m_hasEnded) {
        // The added line end also brings out a character that the file's end cut short.
        m_piece = QStringEncoder(m_encoding.constData())(u"\n");
    }
    m_isValidUtf8 = m_isValidUtf8 && simdjson::validate_utf8(m_piece.constData(), std::size_t(m_piece.size()));
    if (!m_isValidUtf8) {
        const QString text = m_decoder(m_piece);
        const qsizetype valid = m_decoder.hasError() ? text.indexOf(QChar::ReplacementCharacter) : text.size();
        m_piece = m_toUtf8(QStringView(text).left(valid));
    }
    m_line += countLineEnds(m_piece) - (m_isAfterReturn && m_piece.startsWith('\n') ? 1 : 0);
    m_isAfterReturn = m_piece.endsWith('\r');
    if (m_decoder.hasError()) {
        throw Error({m_file.fileName(), m_line},
                    adviceFor(Tr::tr("is not valid %1. Save the file as UTF-8, or choose its encoding under "
                                     "\"Encoding\", such as windows-1252."),
                              Tr::tr("is not valid %1. Save the file as UTF-8, or give its encoding with --encoding, "
                                     "such as windows-1252."))
                        .arg(QString::fromUtf8(m_encoding)));
    }
    return m_piece;
}

void TextReader::readPiece(qint64 bytes) {
    m_piece.resize(bytes);
    const qint64 count = m_file.read(m_piece.data(), bytes);
    if (count < 0 || m_file.error() != QFile::NoError) {
        throw Error({m_file.fileName()}, Tr::tr("cannot be read: %1").arg(m_file.errorString()));
    }
    m_piece.resize(count);
    // A piece of UTF-8 can be checked by itself only if it takes the rest of its last character.
    if (m_isValidUtf8 && count > 0 && uchar(m_piece.back()) >= 0x80) {
        const QByteArray ahead = m_file.peek(3);
        const auto continues = [](char byte) { return (uchar(byte) & 0xC0U) == 0x80; };
        m_piece += m_file.read(std::ranges::find_if_not(ahead, continues) - ahead.begin());
    }
    m_bytesRead += m_piece.size();
}

void readText(const QString& path, const QVariantMap& options, const Progress& progress,
              const std::function<void(QByteArrayView)>& take) {
    const auto file = openFile(path);
    TextReader reader(*file, options);
    progress.begin(Tr::tr("Reading"), file->size());
    for (qint64 reported = 0; const auto piece = reader.next(pieceBytes); reported = reader.bytesRead()) {
        if (reader.bytesRead() > limits::fileBytes) {
            throw tooLarge(path);
        }
        take(*piece);
        progress.advance(reader.bytesRead() - reported);
    }
}

qint64 countLineEnds(QByteArrayView text) {
    const std::string_view bytes(text.data(), std::size_t(text.size()));
    qint64 count = 0;
    for (auto at = bytes.find('\n'); at != std::string_view::npos; at = bytes.find('\n', at + 1)) {
        ++count;
    }
    for (auto at = bytes.find('\r'); at != std::string_view::npos; at = bytes.find('\r', at + 1)) {
        count += bytes.substr(at + 1).starts_with('\n') ? 0 : 1;
    }
    return count;
}

} // namespace lw::io
