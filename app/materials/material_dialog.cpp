#include "app/materials/material_dialog.h"

#include "app/inspector/plant_chooser.h"
#include "core/project/plants/plant_files.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>

namespace coppice {

std::optional<BorrowedMaterial> askForMaterial(QWidget& parent) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(QCoreApplication::translate("coppice", "Add a Material"));
    auto* plants = new PlantChooser;
    auto* materials = new QComboBox;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->addRow(QCoreApplication::translate("coppice", "Plant"), plants);
    form->addRow(QCoreApplication::translate("coppice", "Material"), materials);
    form->addRow(buttons);
    plants->setMinimumWidth(220);

    BorrowedMaterial borrowed{};
    QString stem;
    const auto show = [&](const Value& plant) {
        const Result<QString> path = locatePlant(QString::fromStdString(std::get<std::string>(plant)));
        Result<PlantSpec> loaded = path ? loadPlantFile(*path) : path.error();
        if (!loaded) { // The chooser has said why.
            return;
        }
        borrowed.plant = std::move(*loaded);
        stem = QFileInfo(*path).baseName();
        plants->showValue(plant);
        materials->clear();
        for (const MaterialId material : materialsOf(borrowed.plant)) {
            materials->addItem(QString::fromStdString(nameOf(borrowed.plant, material)));
        }
    };
    show(presets().front().name.toStdString());
    QObject::connect(plants, &ValueEditor::edited, &dialog, show);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    borrowed.material = materialsOf(borrowed.plant)[materials->currentIndex()];
    borrowed.name = (borrowed.material.isDefault() ? stem + "-" + materials->currentText() : materials->currentText())
                        .toStdString();
    return borrowed;
}

} // namespace coppice
