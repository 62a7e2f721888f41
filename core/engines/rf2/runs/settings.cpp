#include "core/engines/rf2/runs/settings.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace lw::rf2 {
namespace {

Parameter textParameter(const QString& key, const QString& label, const QString& help) {
    return {.key = key, .label = label, .help = help, .byDefault = QString()};
}

Parameter listParameter(const QString& key, const QString& label, const QString& help) {
    return {.key = key, .label = label, .help = help, .byDefault = QStringList()};
}

/// Every parameter's checked value.
QVariantMap completed(const QVariantMap& settings) {
    QVariantMap values;
    for (const Parameter& parameter :
         pathParameters() + readingParameters() + matchParameters() + releaseParameters()) {
        values.insert(parameter.key, parameter.valueIn(settings));
    }
    return values;
}

Sctid moduleSetting(const QString& key, const QString& text) {
    const Sctid id = parseSctid(text.trimmed());
    if (!text.trimmed().isEmpty() && (id == Sctid::None || !hasValidCheckDigit(id))) {
        throw Error(
            Tr::tr("%1 \"%2\" is not an SCTID with a right check digit. Give the module's concept id.").arg(key, text));
    }
    return id;
}

QString nameSetting(const QVariantMap& values, const QString& key) {
    static const QRegularExpression lettersAndDigits(QRegularExpression::anchoredPattern("[A-Za-z0-9]*"));
    QString name = values.value(key).toString().trimmed();
    if (!lettersAndDigits.match(name).hasMatch()) {
        throw Error(Tr::tr("%1 \"%2\" is part of a file name, and may have only letters and digits.").arg(key, name));
    }
    return name;
}

void completeNames(ReleaseSettings& release, const QStringList& previous) {
    static const QRegularExpression packageName("SnomedCT_([A-Za-z0-9]+)RF2_");
    const bool international = release.space == Namespace::International;
    const QString digits = QStringLiteral("%1").arg(quint32(release.space), 7, 10, QChar(u'0'));
    QString edition = international ? "INT" : digits;
    QString product = international ? "International" : digits;
    QStringList notes;
    for (const PackageFile& file : listFiles(previous, FileKind::Other, notes)) {
        if (file.name.edition.endsWith(international ? "INT" : digits)) {
            edition = file.name.edition;
            const QRegularExpressionMatch match = packageName.match(file.shownPath());
            product = match.hasMatch() ? match.captured(1) : product;
        }
    }
    Packaging& packaging = release.packaging;
    packaging.edition = packaging.edition.isEmpty() ? edition : packaging.edition;
    packaging.product = packaging.product.isEmpty() ? product : packaging.product;
}

} // namespace

Parameters pathParameters() {
    return {listParameter(keys::previous, Tr::tr("Previous release"),
                          Tr::tr("The last published release: a relationship file, a folder or a release zip. Give an "
                                 "extension together with its base.")),
            listParameter(keys::current, Tr::tr("Classifier output"),
                          Tr::tr("The classifier's output: a relationship file, a folder or a zip.")),
            listParameter(keys::additional, Tr::tr("Additional relationships"),
                          Tr::tr("A file whose additional relationships replace or join the published ones.")),
            listParameter(keys::release, Tr::tr("New release's other files"),
                          Tr::tr("The new release's other files, loose or as a folder or zip. Its concepts are checked "
                                 "against, its terms shown, and all of it is copied into the output."))};
}

Parameters readingParameters() {
    return {textParameter(keys::previousAsOf, Tr::tr("Previous as of"),
                          Tr::tr("Read the previous release from its Full file as of this date, YYYYMMDD.")),
            textParameter(keys::currentAsOf, Tr::tr("Current as of"),
                          Tr::tr("Read the current side from a Full file as of this date, YYYYMMDD.")),
            {.key = keys::changesOnly,
             .label = Tr::tr("Changes only"),
             .help = Tr::tr("The classifier's output lists only additions, removals and moves, as that of the SNOMED "
                            "OWL Toolkit does."),
             .byDefault = false}};
}

Parameters matchParameters() {
    return {{.key = keys::fixedGroups,
             .label = Tr::tr("Fixed groups"),
             .help = Tr::tr("An id never moves to another group: such a row is inactivated and gets a new id."),
             .byDefault = false},
            textParameter(keys::extensionModule, Tr::tr("Extension module"),
                          Tr::tr("Put every changed row in this module, so that base rows are overridden.")),
            {.key = keys::defaultModule,
             .label = Tr::tr("Default module"),
             .help = Tr::tr("The module of a new row that comes without one."),
             .byDefault = toText(known::coreModule)}};
}

Parameters releaseParameters() {
    return {
        textParameter(keys::date, Tr::tr("Release date"), Tr::tr("The date of the new release, YYYYMMDD.")),
        textParameter(keys::ids, Tr::tr("Ids from"),
                      Tr::tr("Where new ids come from: counter:FIRST_ITEM, list:FILE, or the address of a "
                             "Component Identifier Service.")),
        textParameter(keys::user, Tr::tr("User"),
                      Tr::tr("The user of the id service. The command line takes the password from the environment "
                             "variable LINKWRIGHT_CIS_PASSWORD.")),
        textParameter(
            keys::idNamespace, Tr::tr("Namespace"),
            Tr::tr("The seven digits of the new ids' namespace, or 0 for International. An extension must give one.")),
        listParameter(keys::beta, Tr::tr("Beta release"), Tr::tr("A pre-release whose new ids are adopted.")),
        {.key = keys::package,
         .label = Tr::tr("Package"),
         .help = Tr::tr("Loose files, a zip of the whole edition, or a zip of only the extension's modules."),
         .byDefault = "loose",
         .choices = {{"loose", Tr::tr("Loose files")},
                     {"edition", Tr::tr("Edition zip")},
                     {"extension", Tr::tr("Extension zip")}}},
        {.key = keys::status,
         .label = Tr::tr("Status"),
         .help = Tr::tr("The files of an alpha or beta release have names that begin with x."),
         .byDefault = "production",
         .choices = {{"production", Tr::tr("Production")}, {"beta", Tr::tr("Beta")}, {"alpha", Tr::tr("Alpha")}}},
        textParameter(keys::ownModules, Tr::tr("Own modules"),
                      Tr::tr("More modules that an extension zip holds, separated by commas.")),
        textParameter(keys::edition, Tr::tr("Edition"),
                      Tr::tr("Country and namespace in the files' names, such as US1000124, if not as before.")),
        textParameter(keys::product, Tr::tr("Product"), Tr::tr("The product in the zip's name, if not as before."))};
}

InputPaths inputPathsIn(const QVariantMap& settings) {
    const QVariantMap values = completed(settings);
    const auto release = [&](const QString& key) {
        const QString dateKey = key + "-as-of";
        return ReleasePaths{values[key].toStringList(), dateSetting(dateKey, values[dateKey].toString())};
    };
    return {.previous = release(keys::previous),
            .current = release(keys::current),
            .form = values[keys::changesOnly].toBool() ? OutputForm::ChangesOnly : OutputForm::Complete,
            .additional = values[keys::additional].toStringList(),
            .others = values[keys::release].toStringList()};
}

MatchSettings matchSettingsIn(const QVariantMap& settings) {
    const QVariantMap values = completed(settings);
    const Sctid defaultModule = moduleSetting(keys::defaultModule, values[keys::defaultModule].toString());
    return {.fixedGroups = values[keys::fixedGroups].toBool(),
            .extensionModule = moduleSetting(keys::extensionModule, values[keys::extensionModule].toString()),
            .defaultModule = defaultModule == Sctid::None ? known::coreModule : defaultModule};
}

Namespace parseNamespace(const QString& text) {
    static const QRegularExpression shape(QRegularExpression::anchoredPattern("0?|[0-9]{7}"));
    if (!shape.match(text.trimmed()).hasMatch()) {
        throw Error(Tr::tr("The namespace must be seven digits, or 0 for International, not \"%1\".").arg(text));
    }
    return Namespace(text.toUInt());
}

ReleaseSettings releaseSettingsIn(const QVariantMap& settings) {
    const QVariantMap values = completed(settings);
    const QStringList forms{"loose", "edition", "extension"};
    ReleaseSettings release{.packaging = {.form = Packaging::Form(forms.indexOf(values[keys::package].toString())),
                                          .date = dateSetting(keys::date, values[keys::date].toString()),
                                          .status = values[keys::status].toString().toUpper(),
                                          .edition = nameSetting(values, keys::edition),
                                          .product = nameSetting(values, keys::product)},
                            .space = parseNamespace(values[keys::idNamespace].toString()),
                            .namesSpace = !values[keys::idNamespace].toString().trimmed().isEmpty(),
                            .ids = values[keys::ids].toString().trimmed(),
                            .user = values[keys::user].toString(),
                            .beta = values[keys::beta].toStringList(),
                            .others = values[keys::release].toStringList()};
    requireLaterDate({}, release.packaging.date);
    std::set<Sctid>& own = release.packaging.ownModules;
    for (const QString& module : values[keys::ownModules].toString().split(u',')) {
        own.insert(moduleSetting(keys::ownModules, module));
    }
    own.insert(matchSettingsIn(settings).extensionModule);
    own.erase(Sctid::None);
    if (release.packaging.form == Packaging::Form::Extension &&
        matchSettingsIn(settings).extensionModule == Sctid::None) {
        throw Error(
            Tr::tr("An extension zip needs the extension's module (--extension-module ID), or it would lose the "
                   "changes to base rows."));
    }
    completeNames(release, values[keys::previous].toStringList());
    return release;
}

} // namespace lw::rf2
