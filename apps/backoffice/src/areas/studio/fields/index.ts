export { CountryPicker } from './country-picker';
export { BackTo, type Door, Doors } from './doors';
export { FieldGroup } from './field-group';
export { OrderList } from './order-list';
export { Section } from './section';
export { WordingField } from './wording-field';
