export { CountryPicker } from './country-picker';
export { FieldGroup } from './field-group';
export { OrderList } from './order-list';
export { Section } from './section';
export { WordingField } from './wording-field';
