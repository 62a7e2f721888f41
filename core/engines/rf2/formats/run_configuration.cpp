#include "core/engines/rf2/formats/run_configuration.h"

#include "core/base/tr.h"
#include "core/io/input/input_file.h"
#include "core/io/input/xml.h"

#include <QDir>

#include <array>

namespace lw::rf2 {
namespace {

struct Element {
    QStringView name;
    QString RunConfiguration::* text = nullptr;
    QStringList RunConfiguration::* files = nullptr;
};

constexpr std::array elements{
    Element{.name = u"current_inferred_relationship_snapshot_files", .files = &RunConfiguration::current},
    Element{.name = u"previous_inferred_relationship_snapshot_files", .files = &RunConfiguration::previous},
    Element{u"relationships_output_file", &RunConfiguration::working},
    Element{u"end_point_url", &RunConfiguration::endPoint},
    Element{u"user", &RunConfiguration::user},
    Element{u"pass", &RunConfiguration::password},
    Element{u"release_date", &RunConfiguration::date},
    Element{u"namespace", &RunConfiguration::space},
    Element{u"partition", &RunConfiguration::partition},
    Element{u"additional_rels_snapshot_file", &RunConfiguration::additional},
    Element{u"consolidated_snapshot_file", &RunConfiguration::snapshot},
    Element{u"consolidated_delta_file", &RunConfiguration::delta},
};

Error missingElement(const QString& path, const Element& element) {
    return {{path}, Tr::tr("needs a value in <%1> for this stage.").arg(element.name)};
}

QString readPath(io::XmlReader& xml, const QString& configuration) {
    const QString path = xml.readText().trimmed();
    return path.isEmpty() ? path : QDir::cleanPath(QFileInfo(configuration).dir().filePath(path));
}

} // namespace

void RunConfiguration::require(QString RunConfiguration::* part) const {
    if ((this->*part).isEmpty()) {
        throw missingElement(path, *std::ranges::find(elements, part, &Element::text));
    }
}

void RunConfiguration::require(QStringList RunConfiguration::* part) const {
    if ((this->*part).isEmpty()) {
        throw missingElement(path, *std::ranges::find(elements, part, &Element::files));
    }
}

bool isRunConfiguration(const QString& path) {
    constexpr qint64 headBytes = 65536;
    QFile file(path);
    if (!path.endsWith(u".xml", Qt::CaseInsensitive) || !QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    // Without its zero bytes, UTF-16 reads as ASCII.
    const QByteArray head = file.read(headBytes).replace('\0', QByteArrayView());
    return head.contains("<params") && head.contains("_inferred_relationship_snapshot_files");
}

RunConfiguration readRunConfiguration(const QString& path, const Progress& progress) {
    const auto file = io::openFile(path);
    io::XmlReader xml(*file, path, progress);
    if (!xml.nextChildOf(0) || xml.name() != u"params") {
        throw Error(xml.location(), Tr::tr("The root element of a run configuration must be <params>."));
    }
    RunConfiguration configuration{.path = path};
    while (xml.nextChildOf(1)) {
        const auto* element = std::ranges::find(elements, xml.name(), &Element::name);
        if (element == elements.end()) {
            // Of all the files, only this one may be left out, so its misspelling would go unnoticed.
            if (xml.name().startsWith(u"additional", Qt::CaseInsensitive)) {
                throw Error(
                    xml.location(),
                    Tr::tr("Expected <%1>, not <%2>.").arg("additional_rels_snapshot_file", xml.name().toString()));
            }
            continue;
        }
        if (element->text) {
            configuration.*element->text =
                element->name.endsWith(u"_file") ? readPath(xml, path) : xml.readText().trimmed();
            continue;
        }
        QStringList& files = configuration.*element->files;
        while (xml.nextChildOf(2)) {
            files << readPath(xml, path);
        }
        files.removeAll(QString());
    }
    return configuration;
}

} // namespace lw::rf2
