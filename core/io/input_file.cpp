#include "core/io/input_file.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/io/steady_file.h"

#include <QFileInfo>
#include <QStringDecoder>

#include <string_view>

namespace lw::io {
namespace {

constexpr qint64 pieceBytes = 64 * 1024;

Error tooLarge(const QString& path) {
    return {{path},
            Tr::tr("is larger than the limit of %1 MiB. Split it into several files.")
                .arg(limits::fileBytes / limits::mebibyte)};
}

QByteArray nextPiece(QFile& file) {
    QByteArray piece = file.read(pieceBytes);
    if (file.error() != QFile::NoError) {
        throw Error({file.fileName()}, Tr::tr("cannot be read: %1").arg(file.errorString()));
    }
    return piece;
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
    return {.key = "encoding",
            .label = Tr::tr("Encoding"),
            .help = Tr::tr("The encoding of a CSV or JSON file without a byte-order mark, such as windows-1252."),
            .byDefault = "UTF-8"};
}

void readText(const QString& path, const QVariantMap& options, const Progress& progress,
              const std::function<void(QByteArrayView)>& take) {
    const auto file = openFile(path);
    const auto marked = QStringConverter::encodingForData(file->peek(4));
    const QByteArray encoding = marked ? QByteArray(QStringConverter::nameForEncoding(*marked))
                                       : encodingOption().valueIn(options).toByteArray();
    QStringDecoder decoder(encoding.constData());
    if (!decoder.isValid()) {
        throw Error(Tr::tr("The encoding \"%1\" is unknown. Use a name such as UTF-8, windows-1252 or Shift_JIS.")
                        .arg(QString::fromUtf8(encoding)));
    }
    progress.begin(Tr::tr("Reading"), file->size());

    // Stateful, as a piece may end between the halves of a surrogate pair.
    QStringEncoder toUtf8(QStringConverter::Utf8);
    qint64 line = 1;
    bool afterReturn = false;
    const auto decode = [&](const QByteArray& bytes) {
        const QString text = decoder(bytes);
        const qsizetype valid = decoder.hasError() ? text.indexOf(QChar::ReplacementCharacter) : text.size();
        const QByteArray utf8 = toUtf8(QStringView(text).left(valid));
        line += countLineEnds(utf8) - (afterReturn && utf8.startsWith('\n') ? 1 : 0);
        afterReturn = utf8.endsWith('\r');
        if (decoder.hasError()) {
            throw Error({path, line}, Tr::tr("is not valid %1. Save the file as UTF-8, or name its encoding with the "
                                             "\"encoding\" option, such as windows-1252.")
                                          .arg(QString::fromUtf8(encoding)));
        }
        take(utf8);
    };

    qint64 bytesRead = 0;
    for (QByteArray piece = nextPiece(*file); !piece.isEmpty(); piece = nextPiece(*file)) {
        bytesRead += piece.size();
        if (bytesRead > limits::fileBytes) {
            throw tooLarge(path);
        }
        decode(piece);
        progress.advance(piece.size());
    }
    // The added line end also brings out a character that the file's end cut short.
    decode(QStringEncoder(encoding.constData())(u"\n"));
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
